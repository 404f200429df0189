// The same search and the same bound, in nothing but 32-bit integers: no object for a state, no callback for a move,
// and one bit in place of each entry of the open list. ../tuned/solver.ts tells how, and serves every later rung too.

import type { Tuning } from "../tuned/search/search.ts";

export const primitives: Tuning = {
  upgrades: [],
  firstCapacity: 4096,
  batchedCapacity: 2 ** 16,
  sharedCapacity: Infinity,
  chunkSize: 256,
};
