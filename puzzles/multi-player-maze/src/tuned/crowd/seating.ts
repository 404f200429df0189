// Joins sources to seats along augmenting paths.
//
// If a whole plan exists, then its difference from the present flow contains a path from every source to a seat, however
// the present flow was made. So a bad start can cost time but never the answer, and one search that fails with no guess
// in its way proves the deadline too short.

import type { MemoryBudget } from "@switchback/puzzle";
import type { FreeGoals } from "../storage/free-goals.ts";
import { Marks, markUnfinished, parentOf } from "./marks.ts";
import { NO_CELL, OCCUPIED, type Place, type Places, SEAT } from "./places.ts";
import { SeatSearch } from "./seat-search.ts";

/** After a search of this many blocks, the next ones are spared its dead ends. */
const LONG_SEARCH = 1000;

export class Seating {
  /** Whether the last sweep kept dead ends on a guess, so that its failures prove nothing. */
  hasGuessed = false;
  readonly #places: Places;
  readonly #marks: Marks;
  readonly #search: SeatSearch;

  constructor(places: Places, memory: MemoryBudget) {
    this.#places = places;
    this.#marks = new Marks(places, memory);
    this.#search = new SeatSearch(places, this.#marks, memory);
  }

  get states(): number {
    return this.#search.states;
  }

  /** Searches once from each source, and returns those that found no seat. `seats` has the cells with seats. */
  sweep(sources: readonly Place[], seats: FreeGoals, mayGuess: boolean): Place[] {
    this.#marks.reset();
    this.hasGuessed = false;
    return sources.filter((source) => {
      const statesBefore = this.states;
      const seat = this.#search.find(source, seats);
      if (seat === undefined) {
        this.#marks.endSearch(true);
        return true;
      }
      augment(this.#places, seat);
      if (!this.#places.hasSeats(seat.cell)) seats.take(seat.cell);
      const isGuess = mayGuess && this.states - statesBefore > LONG_SEARCH;
      this.hasGuessed ||= isGuess;
      this.#marks.endSearch(isGuess);
      return false;
    });
  }
}

/** Walks back from a seat to the source. Each entrance is joined to its parent's exit, which gives up its old way on. */
function augment(places: Places, seat: Place): void {
  const { words, origins } = places;
  let { cell, delay } = seat;
  places.clear(cell, delay, SEAT);
  while (cell !== NO_CELL) {
    const block = places.block(cell, delay);
    const parent = parentOf(words, block, delay);
    const isUndone = parent === OCCUPIED;
    const from = isUndone ? cell : cell + origins[parent];
    const fromDelay = isUndone ? delay : delay - places.delayOfStep(from, cell);
    // The search came to a vacant place's exit from its own entrance, and to an occupied one's from the place after it.
    const wasVacant = !places.has(from, fromDelay, OCCUPIED);
    const entered = wasVacant ? from : places.cancelStep(from, fromDelay);
    if (isUndone) {
      places.clear(cell, delay, OCCUPIED);
    } else {
      words[block + OCCUPIED] |= 1 << delay;
      words[block + parent] |= 1 << delay;
    }
    markUnfinished(words, block);
    markUnfinished(words, places.block(from, fromDelay));
    cell = entered;
    delay = wasVacant ? fromDelay : fromDelay + places.delayOfStep(from, entered);
  }
}
