/** Every order of the items, lazily, each as a new array. The given order is first, and its reverse last. */
export function* permutations<Item>(items: Iterable<Item>): Generator<Item[], void> {
  const pool = [...items];
  const order = pool.map((_, index) => index);
  do yield order.map((index) => pool[index]);
  while (advance(order));
}

/** Changes an order to the next one in a dictionary, unless it is the last. */
function advance(order: number[]): boolean {
  let pivot = order.length - 2;
  while (pivot >= 0 && order[pivot] > order[pivot + 1]) pivot--;
  if (pivot < 0) return false;
  let successor = order.length - 1;
  while (order[successor] < order[pivot]) successor--;
  swap(order, pivot, successor);
  for (let left = pivot + 1, right = order.length - 1; left < right; left++, right--) swap(order, left, right);
  return true;
}

function swap(order: number[], a: number, b: number): void {
  [order[a], order[b]] = [order[b], order[a]];
}
