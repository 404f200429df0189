// An amphipod that waits between its room and its home cuts the hallway in two, and no cheapest solution needs that.
// The proof is by exhaustion: there are only 2,520 burrows, and `pnpm test amphipod --slow` tries them all.

import type { Context } from "@switchback/puzzle";
import type { Rooms } from "../burrow.ts";
import { byDetours } from "./3-detours.ts";

export const byStandingAside = (rooms: Rooms, context: Context): number | undefined => byDetours(rooms, context, false);
