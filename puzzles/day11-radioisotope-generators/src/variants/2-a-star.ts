import type { Context } from "@switchback/puzzle";
import { aStar } from "@switchback/search";
import { type Items, TOP } from "../facility.ts";
import { isDone, rides, type State } from "./1-pairs.ts";

export function byAStar(start: Items, context: Context): number | undefined {
  const estimate = ({ elevator, items }: State): number =>
    leastRides(elevator, (floor) => items.filter((each) => each === floor).length);
  return aStar({ ...rides(start, context), estimate }).find(isDone)?.cost;
}

/**
 * The rides that are needed even if nothing could be fried. Through each ceiling a ride up takes at most two items
 * and a ride down brings back at least one, so a round trip lifts one item, and only the last ride up lifts two.
 */
export function leastRides(elevator: number, itemsOn: (floor: number) => number): number {
  let total = 0;
  for (let floor = 0, below = 0; floor < TOP; floor++) {
    below += itemsOn(floor);
    if (below > 0) total += elevator > floor ? 2 * below : Math.max(1, 2 * below - 3);
  }
  return total;
}
