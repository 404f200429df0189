// Works backwards through one more robot: see ../tuned/bounds/trio-table.ts. This table is 256 times as large on the printed
// board, and is built only for a position that has proved hard.

import type { Tuning } from "../tuned/search/search.ts";
import { pairBound } from "./13-pair-bound.ts";

export const trioBound: Tuning = {
  ...pairBound,
  upgrades: [...pairBound.upgrades, { helpers: 2, depth: 9, nodesPerWord: 1 / 160 }],
};
