const TOGETHER = 32;

/**
 * Works on a few dozen items at once. Each still has its own calls to the network, but they go through one graph after
 * another in step, so that its weights stay in the processor's cache.
 */
export async function together<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
  for (let start = 0; start < items.length; start += TOGETHER) {
    await Promise.all(items.slice(start, start + TOGETHER).map(work));
  }
}
