import type { Parcel } from "./parcel.ts";

/** What the runner needs to spread a loop over its threads. */
export interface Loop {
  task: object;
  /** Appends the results of a range of indexes. Without a list for them, it returns the first index with a truthy one. */
  run(data: unknown, from: number, to: number, results?: unknown[]): number | undefined;
  // These belong to the puzzle's bundle, because only there are `Grid` and `BitSet` the classes that the puzzle uses.
  pack(value: unknown, name: string): Parcel;
  unpack(parcel: Parcel): unknown;
  privateContentsOf(value: object): unknown[] | undefined;
}
