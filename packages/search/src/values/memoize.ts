import { findRunner } from "@switchback/puzzle/channel";
import { Column } from "../storage/column.ts";
import { ValueTable } from "./value-table.ts";

/** Stands for a result of `undefined`, which in the column means that there is no result yet. */
const UNDEFINED = Symbol("undefined");

/** A result may depend on the arguments alone, so this stands in for `this`, and says so when it is read. */
const NO_THIS = /* @__PURE__ */ new Proxy(Object.prototype, {
  get(): never {
    throw new TypeError("`memoize` goes by arguments, not by `this`: give each object a memoised arrow function");
  },
});

/**
 * A function that computes each result once, for the contents of all its arguments. A call that throws is not kept.
 *
 * @example const ways = memoize((n: number): number => (n < 2 ? 1 : ways(n - 1) + ways(n - 2)));
 */
export function memoize<Arguments extends unknown[], Result>(
  compute: (...values: Arguments) => Result,
): (...values: Arguments) => Result {
  // Each timed call of a benchmark must start with an empty memo. The runner counts those calls, and a memo empties
  // itself when it sees that the count has changed.
  const runner = findRunner() ?? { benchmarkCalls: 0 };
  const emptyMemo = () => ({
    since: runner.benchmarkCalls,
    calls: new ValueTable<Arguments>(),
    results: new Column<Result | typeof UNDEFINED>(),
  });
  let memo = emptyMemo();
  return (...values) => {
    if (memo.since !== runner.benchmarkCalls) memo = emptyMemo();
    const { calls, results } = memo;
    const call = calls.addArguments(values);
    const known = results.get(call);
    if (known !== undefined) return (known === UNDEFINED ? undefined : known) as Result;
    const result = compute.apply(NO_THIS, values);
    results.set(call, result === undefined ? UNDEFINED : result);
    return result;
  };
}
