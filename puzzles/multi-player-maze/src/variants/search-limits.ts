import { type Context, Declined, LimitError } from "@switchback/puzzle";
import type { Stats } from "@switchback/search";
import type { Maze } from "../maze.ts";

/** With one more, a single state can have two million moves. */
const MAX_PLAYERS = 8;
const MAX_MOVES = 10_000_000;
const MAX_STATES = 500_000;
const BYTES_PER_STATE = 500;

/** Watches a search over line-ups: reports its counters, and declines the maze once it is clearly too much. */
export class SearchLimits {
  readonly #context: Context;
  #moves = 0;

  constructor({ starts }: Maze, context: Context) {
    if (starts.length > MAX_PLAYERS) throw new Declined(`more than ${MAX_PLAYERS} players`);
    this.#context = context;
  }

  countMove(): void {
    if (++this.#moves > MAX_MOVES) throw new Declined(`more than ${MAX_MOVES} joint moves to try`);
  }

  /** For the search's `progress`. The published counts leave out the start and the goal, so `states` does too. */
  readonly progress = ({ states, expanded, stored }: Stats): void => {
    this.#context.report({ states: Math.max(states - 2, 0), expanded, moves: this.#moves });
    if (stored > MAX_STATES) throw new Declined(`more than ${MAX_STATES} line-ups to keep`);
    if (stored * BYTES_PER_STATE > this.#context.memoryLimit)
      throw new LimitError("memory", "too many line-ups to keep");
  };
}
