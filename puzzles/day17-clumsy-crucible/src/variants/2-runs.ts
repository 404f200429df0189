// A move is a whole straight run, so a state needs no count of blocks. After a run the crucible turns either way, so
// of its heading only the axis matters: two states for each block, where there were up to forty.

import type { Cell, Direction, Grid } from "@switchback/grid";
import type { Context, Outcome } from "@switchback/puzzle";
import { cheapestFirst } from "@switchback/search";
import type { Crucible } from "../city.ts";

const ACROSS: Direction[] = ["left", "right"];
const ALONG: Direction[] = ["up", "down"];

export function byRuns(city: Grid, { params: { least, most }, report }: Context<Crucible>): Outcome<Cell[]> {
  const best = cheapestFirst({
    starts: [true, false].map((goesAcross) => ({ cell: 0, goesAcross })),
    moves: ({ cell, goesAcross }, go) => {
      for (const way of goesAcross ? ACROSS : ALONG) {
        let loss = 0;
        city.ray(cell, way, most).forEach((next, index) => {
          loss += city.digit(next);
          if (index + 1 >= least) go({ cell: next, goesAcross: !goesAcross }, loss);
        });
      }
    },
    progress: report,
  }).find(({ cell }) => cell === city.size - 1);
  return best && { answer: best.cost, solution: () => best.path.map(({ cell }) => cell) };
}
