import { type Cell, type Direction, type Grid, turnLeft, turnRight } from "@switchback/grid";
import type { Context, Outcome } from "@switchback/puzzle";
import { cheapestFirst } from "@switchback/search";
import type { Crucible } from "../city.ts";

/** Moves one block at a time, and counts the blocks since the last turn. */
export function byBlocks(city: Grid, { params: { least, most }, report }: Context<Crucible>): Outcome<Cell[]> {
  const best = cheapestFirst<{ cell: Cell; heading: Direction; run: number }>({
    starts: [
      { cell: 0, heading: "right", run: 0 },
      { cell: 0, heading: "down", run: 0 },
    ],
    moves: ({ cell, heading, run }, go) => {
      const roll = (way: Direction, blocks: number): void => {
        const next = city.step(cell, way);
        if (next !== undefined) go({ cell: next, heading: way, run: blocks }, city.digit(next));
      };
      if (run < most) roll(heading, run + 1);
      if (run >= least) for (const way of [turnLeft(heading), turnRight(heading)]) roll(way, 1);
    },
    progress: report,
  }).find(({ cell, run }) => cell === city.size - 1 && (run >= least || run === 0));
  return best && { answer: best.cost, solution: () => best.path.map(({ cell }) => cell) };
}
