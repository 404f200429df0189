import { definePuzzle } from "@switchback/puzzle";
import { drawRoute } from "./draw.ts";
import { generateValley, sampleValley } from "./generate.ts";
import { parseValley } from "./valley.ts";
import { byMinutes } from "./variants/1-minutes.ts";
import { byBits } from "./variants/2-bits.ts";

const variants = [
  { name: "minutes", idea: "Search cells and minutes, breadth first.", solve: byMinutes },
  { name: "bits", idea: "Move the whole frontier at once, as columns of bits.", solve: byBits },
];

export default definePuzzle({
  title: "Blizzard Basin",
  stateless: true,
  tidy: true,
  parse: parseValley,
  part1: { variants, params: { trips: 1 }, draw: drawRoute },
  part2: { variants, params: { trips: 3 }, draw: drawRoute },
  examples: [{ part1: 33, part2: 101 }],
  generate: (random, { size }) => generateValley(random, size),
  sample: sampleValley,
});
