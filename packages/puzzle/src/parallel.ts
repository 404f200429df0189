import { findRunner } from "./channel.ts";
import { pack, privateContentsOf, unpack } from "./parcel.ts";

/** A function of an index, which is called on every core. */
interface Parallel<Data, Result> {
  /** The least index from 0, and below `count` if that is given, whose result is truthy. */
  find(data: Data, count?: number): number | undefined;
  /** The results of the indexes from 0 up to `count`, in order. */
  map(data: Data, count: number): Result[];
}

/**
 * A loop over indexes that uses every core, and always gives what the plain loop would. Where other threads could not
 * give that, for example because the task counts in a variable, it runs as the plain loop and says why.
 * Call it at the top level of a module, since each thread loads the module for itself.
 *
 * @example const trial = parallel((key: string, n: number) => md5(key + n).startsWith("00000"));
 */
export function parallel<Data, Result>(task: (data: Data, index: number) => Result): Parallel<Data, Result> {
  function run(data: unknown, from: number, to: number, results?: unknown[]): number | undefined {
    let index = from;
    try {
      for (; index < to; index++) {
        const result = task(data as Data, index);
        if (results) results.push(result);
        else if (result) {
          refuseIfPromise(result);
          return index;
        }
      }
      return undefined;
    } catch (thrown) {
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      throw Object.defineProperty(error, "message", {
        value: `at index ${index}: ${error.message}`,
        configurable: true,
      });
    }
  }

  const spread = findRunner()?.spread({ task, run, pack, unpack, privateContentsOf }) ?? run;

  function start(data: Data, count: number, results?: Result[]): number | undefined {
    if (!(count >= 0 && (Number.isInteger(count) || (count === Infinity && !results))))
      throw new RangeError(`parallel needs a whole number from 0 as its count, not ${count}`);
    return spread(data, 0, count, results);
  }

  return {
    find: (data, count = Infinity) => start(data, count),
    map(data, count) {
      const results: Result[] = [];
      start(data, count, results);
      return results;
    },
  };
}

function refuseIfPromise(result: unknown): void {
  if (typeof (result as PromiseLike<unknown>).then !== "function") return;
  throw new TypeError("`find` cannot take an async task, because every promise counts as true");
}
