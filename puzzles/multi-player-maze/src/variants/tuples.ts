import type { Cell } from "@switchback/grid";
import { Declined } from "@switchback/puzzle";
import type { Found } from "@switchback/search";
import { choicesFrom, type Lineup, type Maze } from "../maze.ts";
import { expectFound, type Route } from "../plan.ts";
import type { SearchLimits } from "./search-limits.ts";

/** A line-up as one number, so that it compares by value: each player's cell is a digit, the first player's highest. */
type Tuple = number;

/** The puzzle in terms of tuples, for the first two rungs. */
export class Tuples {
  readonly start: Tuple;
  readonly #maze: Maze;
  readonly #limits: SearchLimits;

  constructor(maze: Maze, limits: SearchLimits) {
    if (maze.grid.size ** maze.starts.length > Number.MAX_SAFE_INTEGER) throw new Declined("more than 2^53 line-ups");
    this.#maze = maze;
    this.#limits = limits;
    this.start = this.#pack(maze.starts);
  }

  /** Offers each way for all players to step at once, the last player's choice varying fastest. */
  readonly moves = (tuple: Tuple, go: (next: Tuple) => void): void => {
    const choices = this.#unpack(tuple).map((cell) => choicesFrom(this.#maze.grid, cell));
    const chosen: Cell[] = [];
    const chooseNext = (): void => {
      if (chosen.length === choices.length) {
        this.#limits.countMove();
        go(this.#pack(chosen));
        return;
      }
      for (const cell of choices[chosen.length]) {
        if (chosen.includes(cell)) continue;
        chosen.push(cell);
        chooseNext();
        chosen.pop();
      }
    };
    chooseNext();
  };

  readonly coversGoals = (tuple: Tuple): boolean =>
    this.#unpack(tuple).every((cell) => this.#maze.goals.includes(cell));

  readonly sorted = (tuple: Tuple): Tuple => this.#pack(this.#unpack(tuple).sort((a, b) => a - b));

  routeOf(result: Found<Tuple, unknown> | undefined): Route {
    const found = expectFound(result);
    return { steps: found.cost, lineups: () => found.path.map((tuple) => this.#unpack(tuple)) };
  }

  #pack(lineup: Lineup): Tuple {
    return lineup.reduce((tuple, cell) => tuple * this.#maze.grid.size + cell, 0);
  }

  #unpack(tuple: Tuple): Cell[] {
    const { grid, starts } = this.#maze;
    const lineup = [...starts];
    for (let player = starts.length - 1, rest = tuple; player >= 0; player--) {
      const higher = Math.floor(rest / grid.size);
      lineup[player] = rest - higher * grid.size;
      rest = higher;
    }
    return lineup;
  }
}
