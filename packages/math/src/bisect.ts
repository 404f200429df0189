import { expectExact } from "./exact.ts";

/**
 * The least integer from `low` to `high` that passes a test, where every larger one passes too. Without an upper end,
 * `high` is `Infinity`, and the steps double until one passes.
 */
export function bisect(low: number, high: number, passes: (value: number) => boolean): number | undefined {
  expectExact(low);
  if (high === Infinity) return bisectUpwards(low, passes);
  expectExact(high);
  let least: number | undefined;
  while (low <= high) {
    // Halved first, since the sum could pass 2^53.
    const middle = Math.floor(low / 2) + Math.ceil(high / 2);
    if (passes(middle)) [least, high] = [middle, middle - 1];
    else low = middle + 1;
  }
  return least;
}

function bisectUpwards(low: number, passes: (value: number) => boolean): number {
  for (let step = 1; low <= Number.MAX_SAFE_INTEGER; step *= 2) {
    const high = Math.min(low + step, Number.MAX_SAFE_INTEGER);
    if (passes(high)) return bisect(low, high - 1, passes) ?? high;
    low = high + 1;
  }
  throw new RangeError("no integer below 2^53 passes the test");
}
