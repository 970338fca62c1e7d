"""python -m kugiri_backend train|export|serve FOLDER"""

import argparse
from pathlib import Path

from .protocol import reporting_faults, reserve_stdout


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m kugiri_backend")
    parser.add_argument("command", choices=["train", "export", "serve"])
    parser.add_argument("folder", type=Path, help="a run folder; for export and serve, any folder with weights")
    parser.add_argument("--driven", action="store_true", help="let the parent process score checkpoints")
    parser.add_argument("--device", default="cpu", help="where serve runs the network")
    parser.add_argument("--float32", action="store_true", help="export without quantising")
    arguments = parser.parse_args()
    reserve_stdout()
    with reporting_faults():
        if arguments.command == "train":
            from .trainer import train

            train(arguments.folder, arguments.driven)
        elif arguments.command == "export":
            from .export import export

            export(arguments.folder, quantise=not arguments.float32)
        else:
            from .serving import serve
            from .weights import load_network

            serve(load_network(arguments.folder).to(arguments.device))


if __name__ == "__main__":
    main()
