import type { Cell, Grid } from "@switchback/grid";
import { definePuzzle, type Ladder } from "@switchback/puzzle";
import { type Crucible, drawRoute, parseCity } from "./city.ts";
import { generateCity, sampleCity } from "./generate.ts";
import { byBlocks } from "./variants/1-blocks.ts";
import { byRuns } from "./variants/2-runs.ts";
import { byBuckets } from "./variants/3-buckets.ts";

const RUNGS = [
  { name: "blocks", idea: "Move block by block, counting those since the last turn.", solve: byBlocks },
  { name: "runs", idea: "Move a whole run at a time, and keep only its axis.", solve: byRuns },
  { name: "buckets", idea: "Pack a state into one integer, and end a run that is beaten.", solve: byBuckets },
];

function ladder(crucible: Crucible): Ladder<Grid, Cell[]> {
  return {
    variants: RUNGS.map((rung) => ({ ...rung, solve: (city, context) => rung.solve(city, crucible, context) })),
    draw: drawRoute,
  };
}

export default definePuzzle({
  title: "Clumsy Crucible",
  tidy: true,
  parse: parseCity,
  part1: ladder({ least: 1, most: 3 }),
  part2: ladder({ least: 4, most: 10 }),
  examples: [{ part1: 71, part2: 82 }],
  generate: (random, { size }) => generateCity(random, size),
  sample: sampleCity,
});
