import { definePuzzle } from "@switchback/puzzle";
import { parseBurrow, unfolded } from "./burrow.ts";
import { generateBurrow } from "./generate.ts";
import { byDijkstra } from "./variants/1-dijkstra.ts";
import { byAStar } from "./variants/2-a-star.ts";
import { byDetours } from "./variants/3-detours.ts";
import { byStandingAside } from "./variants/4-aside.ts";

const variants = [
  { name: "dijkstra", idea: "Search whole burrows, cheapest first.", solve: byDijkstra },
  { name: "a-star", idea: "Estimate the rest as if nobody were in the way.", solve: byAStar },
  { name: "detours", idea: "Pay only for detours, go home at once, and drop deadlocks.", solve: byDetours },
  { name: "aside", idea: "Never wait on the way home.", solve: byStandingAside },
];

export default definePuzzle({
  title: "Amphipod",
  stateless: true,
  params: { isUnfolded: false },
  parse: (text, { params }) => (params.isUnfolded ? unfolded(parseBurrow(text)) : parseBurrow(text)),
  part1: { variants },
  part2: { variants, params: { isUnfolded: true } },
  examples: [{ part1: 8117, part2: 32229 }],
  generate: (random, { size }) => generateBurrow(random, size),
});
