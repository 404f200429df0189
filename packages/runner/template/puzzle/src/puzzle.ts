// Ready to import: @switchback/grid, search, graph, math and bitset, and es-toolkit for sum, maxBy, zip and the like.
// A search takes plain data as its states:
//   breadthFirst({ start: { x: 0, y: 0 }, moves: ({ x, y }, go) => go({ x: x + 1, y }) }).find(isGoal)?.cost
import { definePuzzle, lines, UNSOLVED } from "@switchback/puzzle";

export default definePuzzle({
  title: "{{title}}",
  // Add the example's answers, as in `{ name: "example", part1: 143 }`, and every run is held to them.
  examples: [{ name: "example" }],
  parse: (text) => lines(text),
  // To compare solvers, make a part `{ variants: [{ name, idea, solve }, …] }`. The last is the default.
  part1: (rows) => rows.length,
  // Each part starts with this file loaded afresh, so part 2 cannot read a variable that part 1 set.
  part2: () => UNSOLVED,
});
