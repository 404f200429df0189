import { definePuzzle } from "@switchback/puzzle";
import { parseBlueprints } from "./blueprints.ts";
import { generateBlueprints, sampleBlueprints } from "./generate.ts";
import { solver } from "./score.ts";
import { byRobots } from "./variants/1-robots.ts";
import { byRelaxation } from "./variants/2-relaxation.ts";

const variants = [
  {
    name: "robots",
    idea: "Branch on the next robot, and bound by a geode robot every minute.",
    solve: solver(byRobots),
  },
  {
    name: "relaxation",
    idea: "Bound by an easier game, with a factory for each kind of robot.",
    solve: solver(byRelaxation),
  },
];

export default definePuzzle({
  title: "Not Enough Minerals",
  stateless: true,
  parse: parseBlueprints,
  part1: { variants, params: { minutes: 24 } },
  part2: { variants, params: { minutes: 32 } },
  examples: [{ part1: 5, part2: 558 }],
  generate: (random, { size }) => generateBlueprints(random, size),
  sample: sampleBlueprints,
});
