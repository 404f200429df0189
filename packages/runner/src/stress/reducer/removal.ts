/** Tries a smaller list, and returns whether the input still fails with it. */
export type Try<Item> = (items: readonly Item[]) => Promise<boolean>;

/** On a list this short, every run of a few items is tried, and not only the runs that halving happens to give. */
const SHORT_LIST = 60;

/**
 * Zeller's delta debugging: removes halves of a list, then quarters, and so on down to single items, and keeps each
 * removal that `accepts`. Some items can only go together, such as a number and its comma, or the four characters that
 * draw one cell. So on a short list it then tries every run of up to `longestRun` items.
 */
export async function removeRuns<Item>(original: readonly Item[], accepts: Try<Item>, longestRun = 1): Promise<void> {
  let items = original;

  async function sweep(length: number, step: number): Promise<void> {
    for (let from = 0; from < items.length; ) {
      const smaller = items.toSpliced(from, length);
      if (await accepts(smaller)) items = smaller;
      else from += step;
    }
  }

  // Lengths are powers of two, so that items which come in pairs or fours are removed whole.
  for (let length = 2 ** Math.floor(Math.log2(items.length)); length >= 1; length /= 2) await sweep(length, length);
  if (items.length <= SHORT_LIST) for (let length = longestRun; length > 1; length--) await sweep(length, 1);
}
