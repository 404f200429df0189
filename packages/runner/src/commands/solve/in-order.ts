/** A second thread has to load the puzzle and warm up its compiler, which a quick batch never earns back. */
const ALONE_MS = 500;

/** Works on several items at once when the batch proves slow, and yields the results in the items' order. */
export async function* inOrder<Item, Value>(
  items: readonly Item[],
  lanes: number,
  work: (item: Item) => Promise<Value>,
): AsyncGenerator<Value> {
  const started: (Promise<Value> | undefined)[] = [];
  let isStopped = false;

  function startNext(): void {
    if (isStopped || started.length === items.length) return;
    const result = work(items[started.length]);
    started.push(result);
    // A failure is thrown below, when its turn comes.
    result.then(startNext, () => undefined);
  }

  startNext();
  const timer = setTimeout(() => {
    for (let lane = 1; lane < lanes; lane++) startNext();
  }, ALONE_MS);
  try {
    for (let index = 0; index < items.length; index++) {
      yield await (started[index] as Promise<Value>);
      started[index] = undefined;
    }
  } finally {
    isStopped = true;
    clearTimeout(timer);
  }
}
