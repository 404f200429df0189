import type { Context } from "@switchback/puzzle";
import { breadthFirst, type Space } from "@switchback/search";
import { chunk } from "es-toolkit";
import { type Items, isSafe, TOP } from "../facility.ts";

export type State = { elevator: number; items: Items };

export function rides(start: Items, { report }: Context): Space<State, number[]> {
  return {
    starts: isSafe(start) ? [{ elevator: 0, items: start }] : [],
    // The elements differ only in name, so two states are one if they have the same pairs of floors.
    key: ({ elevator, items }) => [
      elevator,
      ...chunk(items, 2)
        .map(([generator, chip]) => 4 * generator + chip)
        .sort((a, b) => a - b),
    ],
    moves: ({ elevator, items }, go) => {
      const here = [...items.keys()].filter((item) => items[item] === elevator);
      for (const floor of [elevator - 1, elevator + 1]) {
        if (floor < 0 || floor > TOP) continue;
        for (const [index, first] of here.entries()) {
          // The second item may be the first again, which then rides alone.
          for (const second of here.slice(index)) {
            const moved = items.with(first, floor).with(second, floor);
            if (isSafe(moved)) go({ elevator: floor, items: moved });
          }
        }
      }
    },
    progress: report,
  };
}

export const isDone = ({ items }: State): boolean => items.every((floor) => floor === TOP);

export function byPairs(start: Items, context: Context): number | undefined {
  return breadthFirst(rides(start, context)).find(isDone)?.cost;
}
