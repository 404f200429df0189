import { definePuzzle } from "@switchback/puzzle";
import { drawRoute, parseCity } from "./city.ts";
import { generateCity, sampleCity } from "./generate.ts";
import { byBlocks } from "./variants/1-blocks.ts";
import { byRuns } from "./variants/2-runs.ts";
import { byBuckets } from "./variants/3-buckets.ts";

const variants = [
  { name: "blocks", idea: "Move block by block, counting those since the last turn.", solve: byBlocks },
  { name: "runs", idea: "Move a whole run at a time, and keep only its axis.", solve: byRuns },
  { name: "buckets", idea: "Pack a state into one integer, and end a run that is beaten.", solve: byBuckets },
];

export default definePuzzle({
  title: "Clumsy Crucible",
  stateless: true,
  tidy: true,
  parse: parseCity,
  part1: { variants, params: { least: 1, most: 3 }, draw: drawRoute },
  part2: { variants, params: { least: 4, most: 10 }, draw: drawRoute },
  examples: [{ part1: 71, part2: 82 }],
  generate: (random, { size }) => generateCity(random, size),
  sample: sampleCity,
});
