import { definePuzzle } from "@switchback/puzzle";
import { generateMaze, sampleMaze } from "./generate.ts";
import { drawRoute, drawTiles, parseMaze } from "./maze.ts";
import { scoreByDijkstra, tilesByDijkstra } from "./variants/1-dijkstra.ts";
import { scoreByTwoQueues, tilesByTwoQueues } from "./variants/2-two-queues.ts";

export default definePuzzle({
  title: "Reindeer Maze",
  stateless: true,
  tidy: true,
  parse: parseMaze,
  part1: {
    variants: [
      { name: "dijkstra", idea: "Search tiles and facings, cheapest first.", solve: scoreByDijkstra },
      { name: "two-queues", idea: "Keep steps and turns in two plain queues.", solve: scoreByTwoQueues },
    ],
    draw: drawRoute,
  },
  part2: {
    variants: [
      { name: "dijkstra", idea: "Collect the states of all shortest paths.", solve: tilesByDijkstra },
      { name: "two-queues", idea: "Walk back along the scores from two queues.", solve: tilesByTwoQueues },
    ],
    draw: drawTiles,
  },
  examples: [{ part1: 1020, part2: 21 }],
  generate: (random, { size }) => generateMaze(random, size),
  sample: sampleMaze,
});
