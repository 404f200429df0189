import type { Cell } from "@switchback/grid";
import { definePuzzle, type Ladder } from "@switchback/puzzle";
import { generateValley, sampleValley } from "./generate.ts";
import { drawRoute, parseValley, type Valley } from "./valley.ts";
import { byMinutes } from "./variants/1-minutes.ts";
import { byBits } from "./variants/2-bits.ts";

const RUNGS = [
  { name: "minutes", idea: "Search cells and minutes, breadth first.", solve: byMinutes },
  { name: "bits", idea: "Move the whole frontier at once, as rows of bits.", solve: byBits },
];

function ladder(trips: number): Ladder<Valley, Cell[]> {
  return {
    variants: RUNGS.map((rung) => ({ ...rung, solve: (valley, context) => rung.solve(valley, trips, context) })),
    draw: drawRoute,
  };
}

export default definePuzzle({
  title: "Blizzard Basin",
  tidy: true,
  parse: parseValley,
  part1: ladder(1),
  part2: ladder(3),
  examples: [{ part1: 33, part2: 101 }],
  generate: (random, { size }) => generateValley(random, size),
  sample: sampleValley,
});
