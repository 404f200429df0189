// A train is one lane at every time of departure: a row of empty seats that follow each other down the lane, the last of
// which arrives at the deadline. Lanes share no cell, so trains never collide. Laying one sets a run of bits in each of
// its cells, and takes no search.
//
// The players then board. Each needs only a short augmenting path to the head of some lane, instead of one across the
// whole maze. The seats that nobody takes are removed again.

import type { Cell } from "@switchback/grid";
import type { MemoryBudget } from "@switchback/puzzle";
import type { Maze } from "../../maze.ts";
import { FreeGoals } from "../storage/free-goals.ts";
import type { Lane } from "./lanes.ts";
import { NO_CELL, OCCUPIED, type Place, type Places, SEAT } from "./places.ts";
import type { Seating } from "./seating.ts";

/** Fills an empty flow, and returns its sources: the players who get off before the deadline, and those left behind. */
export function runTrains(
  { grid, starts }: Maze,
  lanes: readonly Lane[],
  places: Places,
  seating: Seating,
  memory: MemoryBudget,
): Place[] {
  const heads = new Set(lanes.map(([head]) => head));
  const arrivals = lanes.flatMap((lane) => layTrain(places, lane));

  const waiting = starts.filter((start) => !heads.has(start)).map((cell) => ({ cell, delay: places.delayAt(cell, 0) }));
  for (const { cell, delay } of waiting) places.fill(cell, delay, delay, OCCUPIED);
  const seats = new FreeGoals({ grid, starts: [], goals: [...heads] }, memory);
  const leftBehind = seating.sweep(waiting.sort(soonestFirst).reverse(), seats, true);
  for (const head of heads) removeEmptySeats(places, head);

  const gettingOff = arrivals.filter(({ cell, delay }) => places.has(cell, delay, OCCUPIED));
  return [...gettingOff.sort((a, b) => soonestFirst(b, a)), ...leftBehind];
}

function soonestFirst(a: Place, b: Place): number {
  return a.delay - b.delay;
}

/** The player who starts on the lane's head has the first seat. Returns the places where all but the last seat arrive. */
function layTrain(places: Places, lane: Lane): Place[] {
  const laterSeats = places.deadline - (lane.length - 1);
  let delay = places.delayAt(lane[0], 0);
  places.fill(lane[0], delay, delay, OCCUPIED);
  places.addSeats(lane[0], delay + 1, delay + laterSeats);
  for (let step = 1; step < lane.length; step++) {
    const cell = lane[step];
    delay = places.delayAt(cell, step);
    places.fill(cell, delay, delay + laterSeats, OCCUPIED);
    places.fill(cell, delay, delay + laterSeats, places.origins.indexOf(lane[step - 1] - cell));
  }
  return Array.from({ length: laterSeats }, (_, seat) => ({ cell: lane[lane.length - 1], delay: delay + seat }));
}

function removeEmptySeats(places: Places, head: Cell): void {
  for (let seat = 0; seat <= places.lastDelay; seat++) {
    if (!places.has(head, seat, SEAT)) continue;
    places.clear(head, seat, SEAT);
    for (let cell = head, delay = seat; cell !== NO_CELL; ) {
      places.clear(cell, delay, OCCUPIED);
      const next = places.cancelStep(cell, delay);
      delay += places.delayOfStep(cell, next);
      cell = next;
    }
  }
}
