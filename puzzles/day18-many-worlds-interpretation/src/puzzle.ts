import type { Grid } from "@switchback/grid";
import { definePuzzle, type Ladder } from "@switchback/puzzle";
import { drawTour } from "./draw.ts";
import { generateVault, sampleVault } from "./generate.ts";
import { byKeys } from "./variants/1-keys.ts";
import { byRoutes } from "./variants/2-routes.ts";
import { byRobotsAlone } from "./variants/3-alone.ts";
import { divided, parseVault, type Tour } from "./vault.ts";

const RUNGS = [
  { name: "keys", idea: "Search the robots' places and the missing keys, cheapest first.", solve: byKeys },
  { name: "routes", idea: "Find the routes between keys once, with what they need as bits.", solve: byRoutes },
  { name: "alone", idea: "Estimate each robot's steps as if it never had to wait for another.", solve: byRobotsAlone },
];

function ladder(prepare: (vault: Grid) => Grid): Ladder<Grid, Tour> {
  return {
    variants: RUNGS.map((rung) => ({ ...rung, solve: (vault, context) => rung.solve(prepare(vault), context) })),
    draw: (vault, tour) => drawTour(prepare(vault), tour),
  };
}

export default definePuzzle({
  title: "Many-Worlds Interpretation",
  tidy: true,
  parse: parseVault,
  part1: ladder((vault) => vault),
  part2: ladder(divided),
  examples: [{ part1: 97, part2: 54 }],
  generate: (random, { size }) => generateVault(random, size),
  sample: sampleVault,
});
