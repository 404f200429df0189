import { Column } from "../storage/column.ts";
import { ValueTable } from "./value-table.ts";

/** Stands for a result of `undefined`, which in the column means that there is no result yet. */
const UNDEFINED = Symbol("undefined");

/**
 * A function that computes each result once, for the contents of all its arguments. A call that throws is not kept.
 *
 * @example const ways = memoize((n: number): number => (n < 2 ? 1 : ways(n - 1) + ways(n - 2)));
 */
export function memoize<Arguments extends unknown[], Result>(
  compute: (...values: Arguments) => Result,
): (...values: Arguments) => Result {
  const calls = new ValueTable<Arguments>();
  const results = new Column<Result | typeof UNDEFINED>();
  return (...values) => {
    const call = calls.add(values);
    const known = results.get(call);
    if (known !== undefined) return (known === UNDEFINED ? undefined : known) as Result;
    const result = compute(...values);
    results.set(call, result === undefined ? UNDEFINED : result);
    return result;
  };
}
