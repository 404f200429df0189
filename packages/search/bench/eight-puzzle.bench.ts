import { eightPuzzle } from "./workloads.ts";

export default {
  title: "A hardest 8-puzzle, as an array of nine tiles",
  contenders: [
    { name: "string-key", idea: "With a string for a key.", prepare: () => () => eightPuzzle((tiles) => tiles.join()) },
    { name: "by-value", idea: "With no key.", prepare: () => () => eightPuzzle(undefined) },
  ],
};
