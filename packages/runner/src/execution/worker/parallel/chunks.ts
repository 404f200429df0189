// What the two sides of a spread loop share. The indexes are cut into chunks, which threads claim in order.
import type { Loop } from "@switchback/puzzle/channel";
import type { Digests } from "../reach/reach.ts";

type Parcel = ReturnType<Loop["pack"]>;

export interface LoopJob {
  /** Every thread loads the same module, and so declares the same loops in the same order. This is the loop's place. */
  declared: number;
  data: Parcel;
  /** What the task can reach on the solver's thread. */
  digests: Digests;
  from: number;
  to: number;
  chunkSize: number;
  threads: number;
  isMap: boolean;
  /** Shared by all threads. The constants below name its words. */
  control: Int32Array;
}

/** The first chunk that no thread has claimed. */
export const NEXT_CHUNK = 0;
/** Counts the helpers' replies, so that the solver's thread can sleep until there is another. */
export const REPLIES = 1;
/** Set to 1 when the solver's thread wants no more replies. */
export const IS_OVER = 2;
export const CONTROL_WORDS = 3;

/** A helper claims `count` chunks at a time, from `chunk` on, and replies once for them all. */
export type Reply =
  | { kind: "done"; chunk: number; count: number; found?: number; results?: Parcel }
  /** The solver's thread must do this chunk and all after it. An exception needs no reason, as it will be met again. */
  | { kind: "refused"; chunk: number; reason?: string };

export function rangeOf({ from, to, chunkSize }: LoopJob, chunk: number, count = 1): [from: number, to: number] {
  return [Math.min(to, from + chunk * chunkSize), Math.min(to, from + (chunk + count) * chunkSize)];
}
