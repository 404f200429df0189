import { crucible, headingText, heatLosses, packedCrucible, tunedCrucible } from "./workloads.ts";

const losses = heatLosses();

export default {
  title: "A crucible across a 141×141 city, as { cell, dir }",
  contenders: [
    { name: "string-key", idea: "With a string for a key.", prepare: () => () => crucible(losses, headingText) },
    { name: "by-value", idea: "With no key.", prepare: () => () => crucible(losses, undefined) },
    { name: "packed", idea: "Integers, with `size` and `maxCost`.", prepare: () => () => packedCrucible(losses) },
    { name: "tuned", idea: "Those, with no call of `Grid.step`.", prepare: () => () => tunedCrucible(losses) },
  ],
};
