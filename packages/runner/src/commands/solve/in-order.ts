/** How often a batch decides how many items to work on at once. It starts with one. */
const REVIEW_MS = 500;

/** A second thread has to load the puzzle and warm up. That pays only if at least this much work is left. */
const WORTHWHILE_MS = 2000;

/** An item that takes this long may use several threads itself, so fewer such items are started at once. */
const SLOW_ITEM_MS = 50;

export interface Capacity {
  threads: number;
  /** Whether one item can use more than one thread. */
  itemsShareWork: boolean;
}

/** Works on several items at once when that will pay, and yields the results in the items' order. */
export async function* inOrder<Item, Value>(
  items: readonly Item[],
  { threads, itemsShareWork }: Capacity,
  work: (item: Item) => Promise<Value>,
): AsyncGenerator<Value> {
  const started: (Promise<Value> | undefined)[] = [];
  let lanes = 1;
  let finished = 0;
  let finishedAtReview = 0;

  function fillLanes(): void {
    while (started.length < Math.min(finished + lanes, items.length)) {
      const result = work(items[started.length]);
      started.push(result);
      // A failure is thrown below, when its turn comes.
      result.then(finishOne, () => undefined);
    }
  }

  function finishOne(): void {
    finished++;
    fillLanes();
  }

  function review(): void {
    const itemMs = (REVIEW_MS * lanes) / (finished - finishedAtReview);
    // The first items also pay for the compiler's warm-up, so they look slower than the rest will be.
    const isWarmingUp = finishedAtReview === 0 && itemMs < SLOW_ITEM_MS;
    finishedAtReview = finished;
    if (isWarmingUp) return;
    if (lanes === 1 && itemMs * (items.length - finished) < WORTHWHILE_MS) return;
    lanes = itemsShareWork && itemMs > SLOW_ITEM_MS ? Math.ceil(threads / 2) : threads;
    fillLanes();
  }

  fillLanes();
  const timer = setInterval(review, REVIEW_MS);
  try {
    for (let index = 0; index < items.length; index++) {
      yield await (started[index] as Promise<Value>);
      started[index] = undefined;
    }
  } finally {
    lanes = 0;
    clearInterval(timer);
  }
}
