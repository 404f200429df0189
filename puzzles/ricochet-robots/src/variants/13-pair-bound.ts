// Works backwards from the goal to the last robot that the finisher bounces off, and so counts that blocker's moves
// too: see ../tuned/bounds/pair-table.ts. Most positions are solved before the table would pay, so it waits until one is not.

import type { Tuning } from "../tuned/search/search.ts";
import { primitives } from "./12-primitives.ts";

export const pairBound: Tuning = {
  ...primitives,
  upgrades: [
    { helpers: 1, depth: 6, nodesPerWord: 1 / 48 },
    // On the printed board the bound is seldom above 7. A board with more walls has a use for more layers.
    { helpers: 1, depth: 16, nodesPerWord: 1 / 4 },
  ],
};
