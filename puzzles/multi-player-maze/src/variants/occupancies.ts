import { BitSet } from "@switchback/bitset";
import { bipartiteMatching } from "@switchback/graph";
import type { Cell } from "@switchback/grid";
import { type Context, Declined } from "@switchback/puzzle";
import type { Found, Space } from "@switchback/search";
import { choicesFrom, type Lineup, type Maze } from "../maze.ts";
import { followFlow, type Schedule } from "../plan.ts";
import { SearchLimits } from "./search-limits.ts";

/** The occupied cells, with no word on who is where. Bit `n` stands for the `n`th cell of floor in reading order. */
export type Occupancy = BitSet;

const MAX_BITS = 512;

/** The puzzle in terms of occupancies, for the three rungs that search them. */
export class Occupancies {
  readonly space: Space<Occupancy>;
  readonly goal: Occupancy;
  /** For each bit, the bits that a player can go to from there. */
  readonly choices: readonly (readonly number[])[];
  readonly #floor: readonly Cell[];
  readonly #starts: Lineup;
  readonly #limits: SearchLimits;

  constructor(maze: Maze, context: Context) {
    const { grid, starts, goals } = maze;
    this.#limits = new SearchLimits(maze, context);
    const floor = grid.findAll(".");
    if (floor.length > MAX_BITS) throw new Declined(`more than ${MAX_BITS} cells of floor`);
    const bitOf = (cell: Cell): number => floor.indexOf(cell);
    this.space = {
      start: new BitSet(starts.map(bitOf)),
      moves: this.moves,
      key: (occupied) => occupied.key(),
      copy: (occupied) => occupied.clone(),
      progress: this.#limits.progress,
    };
    this.goal = new BitSet(goals.map(bitOf));
    this.choices = floor.map((cell) => choicesFrom(grid, cell).map(bitOf));
    this.#floor = floor;
    this.#starts = starts;
  }

  /** Offers each way for all players to step at once. It changes one set in place, so the search must `copy`. */
  readonly moves = (occupied: Occupancy, go: (next: Occupancy) => void): void => {
    const players = [...occupied];
    const next = new BitSet();
    const place = (player: number): void => {
      if (player === players.length) {
        this.#limits.countMove();
        go(next);
        return;
      }
      for (const bit of this.choices[players[player]]) {
        if (next.testAndSet(bit)) continue;
        place(player + 1);
        next.delete(bit);
      }
    };
    place(0);
  };

  scheduleOf(found: Found<Occupancy, unknown> | undefined): Schedule | undefined {
    return found && { steps: found.cost, lineups: () => this.#lineupsOf(found.path) };
  }

  /** A path of occupancies has lost who went where. Any pairing of each occupied with the next by single steps will do. */
  #lineupsOf(path: readonly Occupancy[]): Iterable<Lineup> {
    const floor = this.#floor;
    const steps = path.slice(1).map((next, time) => {
      const pairs = [...path[time]].flatMap((from) =>
        this.choices[from].filter((to) => next.has(to)).map((to): [Cell, Cell] => [floor[from], floor[to]]),
      );
      return new Map(bipartiteMatching(pairs));
    });
    return followFlow(this.#starts, steps.length, (cell, time) => steps[time].get(cell) ?? cell);
  }
}
