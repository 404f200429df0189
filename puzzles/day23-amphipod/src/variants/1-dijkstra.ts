import type { Context } from "@switchback/puzzle";
import { cheapestFirst, type Space } from "@switchback/search";
import { DOORS, ENERGY, type Rooms, STOPS } from "../burrow.ts";

export const EMPTY = -1;
export type Burrow = { hallway: number[]; rooms: Rooms };

/** A move is from a room to a stop, or from a stop home. Going straight home is the two in a row. */
export function burrows(start: Rooms, { report }: Context): Space<Burrow> {
  const depth = start[0].length;
  return {
    start: { hallway: new Array(11).fill(EMPTY), rooms: start },
    moves: ({ hallway, rooms }, go) => {
      for (const [home, room] of rooms.entries()) {
        const hasStranger = room.some((kind) => kind !== home);
        for (const way of [-1, 1]) {
          for (let at = DOORS[home] + way, steps = depth - room.length + 1; at >= 0 && at <= 10; at += way, steps++) {
            if (!hasStranger && hallway[at] === home) {
              go({ hallway: hallway.with(at, EMPTY), rooms: rooms.with(home, [home, ...room]) }, steps * ENERGY[home]);
            }
            if (hallway[at] !== EMPTY) break;
            if (hasStranger && STOPS.includes(at)) {
              const next = { hallway: hallway.with(at, room[0]), rooms: rooms.with(home, room.slice(1)) };
              go(next, (steps + 1) * ENERGY[room[0]]);
            }
          }
        }
      }
    },
    progress: report,
  };
}

export const isOrganized = ({ hallway, rooms }: Burrow): boolean =>
  hallway.every((place) => place === EMPTY) && rooms.every((room, home) => room.every((kind) => kind === home));

export function byDijkstra(start: Rooms, context: Context): number | undefined {
  return cheapestFirst(burrows(start, context)).find(isOrganized)?.cost;
}
