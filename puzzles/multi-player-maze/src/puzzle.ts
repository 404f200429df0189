import { definePuzzle } from "@switchback/puzzle";
import { checkPlan } from "./check.ts";
import { drawPlan } from "./draw.ts";
import { explainPlan } from "./explain.ts";
import { formatMap } from "./formats/map.ts";
import { OPTIONS } from "./formats/scenario.ts";
import { formatPlan } from "./formats/visualizer.ts";
import { generateTown, sampleMaze } from "./generate.ts";
import { parseMaze } from "./parse.ts";
import { solver } from "./plan.ts";
import { ordered } from "./variants/1-ordered.ts";
import { sorted } from "./variants/2-sorted.ts";
import { bits } from "./variants/3-bits.ts";
import { bothEnds } from "./variants/4-both-ends.ts";
import { guided } from "./variants/5-a-star.ts";
import { flow } from "./variants/6-flow.ts";
import { timetable } from "./variants/7-timetable.ts";
import { trains } from "./variants/8-trains.ts";

export default definePuzzle({
  title: "Multi-player maze",
  stateless: true,
  options: OPTIONS,
  tidy: true,
  companions: [".map"],
  parse: parseMaze,
  part1: {
    variants: [
      { name: "ordered", idea: "Search tuples of positions, breadth first.", solve: solver(ordered) },
      { name: "sorted", idea: "Treat all orderings of the players as one state.", solve: solver(sorted) },
      { name: "bits", idea: "Store only the occupied cells, as bits.", solve: solver(bits) },
      { name: "both-ends", idea: "Search from the goals too, and meet halfway.", solve: solver(bothEnds) },
      { name: "a-star", idea: "Steer by the longest walk that is still needed.", solve: solver(guided) },
      { name: "flow", idea: "Send a maximum flow through a copy of the maze for each time.", solve: solver(flow) },
      { name: "timetable", idea: "Keep the flow as a timetable; leap between lower bounds.", solve: solver(timetable) },
      {
        name: "trains",
        idea: "Send a crowd down lanes in trains, and search 32 times at once.",
        solve: solver(trains),
      },
    ],
    check: checkPlan,
    explain: explainPlan,
    draw: drawPlan,
    files: { txt: (_, plan) => formatPlan(plan), map: ({ grid }) => formatMap(grid) },
  },
  examples: [{ part1: 7 }, { name: "four-players", part1: 5 }],
  benchInput: "four-players",
  generate: (random, { size, options }) => generateTown(random, size, options.agents),
  sample: sampleMaze,
});
