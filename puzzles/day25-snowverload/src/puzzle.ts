import { definePuzzle } from "@switchback/puzzle";
import { generateWiring } from "./generate.ts";
import { byMinimumCut } from "./variants/1-minimum-cut.ts";
import { byOneFlow } from "./variants/2-one-flow.ts";
import { parseWiring } from "./wiring.ts";

export default definePuzzle({
  title: "Snowverload",
  stateless: true,
  parse: parseWiring,
  part1: {
    variants: [
      { name: "minimum-cut", idea: "Find the lightest cut anywhere.", solve: byMinimumCut },
      { name: "one-flow", idea: "Find the cut and rule out others in one pass, with one flow.", solve: byOneFlow },
    ],
  },
  examples: [{ part1: 35 }],
  generate: (random, { size }) => generateWiring(random, size),
  sample: (random) => generateWiring(random, random.between(10, 40)),
});
