// A pass may take its nodes in any order, and the planes of the trio table are independent, so both are cut into
// chunks for any thread to claim: see `shareWork`. A small search would be over before help arrived.

import type { Tuning } from "../tuned/search/search.ts";
import { trioBound } from "./14-trio-bound.ts";

export const parallel: Tuning = { ...trioBound, sharedCapacity: 2 ** 18 };
