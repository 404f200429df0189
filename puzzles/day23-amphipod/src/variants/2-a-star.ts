import type { Context } from "@switchback/puzzle";
import { aStar } from "@switchback/search";
import { DOORS, ENERGY, type Rooms } from "../burrow.ts";
import { type Burrow, burrows, EMPTY, isOrganized } from "./1-dijkstra.ts";

export function byAStar(start: Rooms, context: Context): number | undefined {
  const estimate = (burrow: Burrow): number => unhinderedEnergy(burrow, start[0].length);
  return aStar({ ...burrows(start, context), estimate }).find(isOrganized)?.cost;
}

/** How many must leave a room: every stranger, and everyone above one. */
export const leaversOf = (room: number[], home: number): number => room.findLastIndex((kind) => kind !== home) + 1;

/** The fewest steps along the hallway. One that leaves its own room must step aside and back. */
export const leastWalk = (room: number, kind: number): number => Math.max(2, Math.abs(DOORS[room] - DOORS[kind]));

/** The energy that is needed even if amphipods could pass through each other, so never too much. */
export function unhinderedEnergy({ hallway, rooms }: Burrow, depth: number): number {
  let energy = 0;
  hallway.forEach((kind, stop) => {
    if (kind !== EMPTY) energy += Math.abs(stop - DOORS[kind]) * ENERGY[kind];
  });
  rooms.forEach((room, home) => {
    const leavers = leaversOf(room, home);
    const vacant = depth - room.length;
    for (let index = 0; index < leavers; index++) {
      energy += (vacant + index + 1 + leastWalk(home, room[index])) * ENERGY[room[index]];
    }
    for (let steps = 1; steps <= vacant + leavers; steps++) energy += steps * ENERGY[home];
  });
  return energy;
}
