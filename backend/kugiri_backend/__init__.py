"""Takes gradient steps for kugiri. It sees id tensors and a description of the network, never text."""
