import { definePuzzle, lines, UNSOLVED } from "@switchback/puzzle";

export default definePuzzle({
  title: "{{title}}",
  // Add the example's answers, as in `{ name: "example", part1: 143 }`, and every run is held to them.
  examples: [{ name: "example" }],
  parse: (text) => lines(text),
  part1: {
    // A variant is one entry in this list. The last is the default, and `pnpm bench` compares them all.
    variants: [{ name: "first", idea: "Count the lines.", solve: (rows) => rows.length }],
  },
  part2: () => UNSOLVED,
});
