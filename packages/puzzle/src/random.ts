/** Random choices that depend only on a seed. */
export interface Random {
  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number;
  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
}

const GOLDEN_RATIO_STEP = 0x9e3779b9;

/** SplitMix32: a counter, scrambled. Shipped inputs are made from its stream, so the stream must never change. */
export function seededRandom(seed: number): Random {
  if (!Number.isInteger(seed) || !(seed >= -(2 ** 31) && seed < 2 ** 32)) {
    throw new RangeError(`a seed is a whole number that fits 32 bits, not the ${typeof seed} ${seed}`);
  }
  let counter = seed | 0;

  function fraction(): number {
    counter = (counter + GOLDEN_RATIO_STEP) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  function below(bound: number): number {
    // One draw has 32 bits, so it could not reach every number below a larger bound.
    if (!Number.isInteger(bound) || bound < 1 || bound > 2 ** 32) {
      throw new RangeError(`a random number needs a whole, finite bound from 1 to 2^32, not ${bound}`);
    }
    return Math.floor(fraction() * bound);
  }

  return {
    below,
    between(least, most) {
      if (!Number.isSafeInteger(least) || !Number.isSafeInteger(most) || least > most) {
        throw new RangeError(`between needs whole, finite bounds with the least first, not ${least} and ${most}`);
      }
      return least + below(most - least + 1);
    },
    chance(probability) {
      if (!(probability >= 0 && probability <= 1)) throw new RangeError(`a chance is from 0 to 1, not ${probability}`);
      return fraction() < probability;
    },
    pick(items) {
      if (items.length === 0) throw new RangeError("there is nothing to pick from an empty list");
      return items[below(items.length)];
    },
    shuffled(items) {
      const result = [...items];
      for (let last = result.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [result[last], result[other]] = [result[other], result[last]];
      }
      return result;
    },
  };
}
