import { definePuzzle } from "@switchback/puzzle";
import { drawTour } from "./draw.ts";
import { generateVault, sampleVault } from "./generate.ts";
import { byKeys } from "./variants/1-keys.ts";
import { byRoutes } from "./variants/2-routes.ts";
import { byRobotsAlone } from "./variants/3-alone.ts";
import { divided, parseVault } from "./vault.ts";

const variants = [
  { name: "keys", idea: "Search the robots' places and the missing keys, cheapest first.", solve: byKeys },
  { name: "routes", idea: "Find the routes between keys once, with what they need as bits.", solve: byRoutes },
  { name: "alone", idea: "Estimate each robot's steps as if it never had to wait for another.", solve: byRobotsAlone },
];

export default definePuzzle({
  title: "Many-Worlds Interpretation",
  stateless: true,
  tidy: true,
  params: { isDivided: false },
  parse: (text, { params }) => (params.isDivided ? divided(parseVault(text)) : parseVault(text)),
  part1: { variants, draw: drawTour },
  part2: { variants, params: { isDivided: true }, draw: drawTour },
  examples: [{ part1: 97, part2: 54 }],
  generate: (random, { size }) => generateVault(random, size),
  sample: sampleVault,
});
