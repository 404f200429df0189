import { definePuzzle } from "@switchback/puzzle";
import { check } from "./check.ts";
import { draw } from "./draw.ts";
import { explain } from "./explain.ts";
import { isGameIdArgument } from "./formats/game-id.ts";
import { parseGame } from "./formats/parse.ts";
import { splitPositions } from "./formats/split.ts";
import type { Game } from "./game.ts";
import { deal } from "./generate.ts";
import { following } from "./plan.ts";
import { sample } from "./sample.ts";
import { assist } from "./tuned/assist.ts";
import { tuned } from "./tuned/search.ts";
import { depthFirstSearch } from "./variants/01-dfs.ts";
import { bfs } from "./variants/02-bfs.ts";
import { goalRobotFirst } from "./variants/03-goal-robot-first.ts";
import { earlyTest } from "./variants/04-early-test.ts";
import { stopTable } from "./variants/05-stop-table.ts";
import { interchangeable } from "./variants/06-interchangeable.ts";
import { sortedKey } from "./variants/07-sorted-key.ts";
import { fewerObjects } from "./variants/08-fewer-objects.ts";
import { identity } from "./variants/09-identity.ts";
import { collisions } from "./variants/10-collisions.ts";
import { relaxedAStar } from "./variants/11-a-star.ts";
import { primitives } from "./variants/12-primitives.ts";
import { pairBound } from "./variants/13-pair-bound.ts";
import { trioBound } from "./variants/14-trio-bound.ts";
import { parallel } from "./variants/15-parallel.ts";

export default definePuzzle({
  title: "Ricochet Robots",
  tidy: true,
  options: {
    mustRicochet: { kind: "flag", about: "the finishing robot must turn before it stops on the goal" },
  },
  split: splitPositions,
  isInline: isGameIdArgument,
  parse: (text, { options }): Game => {
    const game = parseGame(text);
    return options.mustRicochet ? { ...game, mustRicochet: true } : game;
  },
  part1: {
    variants: [
      { name: "dfs", idea: "Try every path, one move longer each time.", solve: depthFirstSearch },
      { name: "bfs", idea: "Visit each position once, nearest first.", solve: following(bfs) },
      { name: "goal-robot-first", idea: "Move the goal's robot before the others.", solve: following(goalRobotFirst) },
      { name: "early-test", idea: "Test for the goal as a position is made.", solve: following(earlyTest) },
      { name: "stop-table", idea: "Look up where the walls stop a slide.", solve: following(stopTable) },
      { name: "interchangeable", idea: "Key on the set of blockers' cells.", solve: following(interchangeable) },
      { name: "sorted-key", idea: "Use a sorted array in place of that set.", solve: following(sortedKey) },
      { name: "fewer-objects", idea: "Make moves in one scratch array.", solve: following(fewerObjects) },
      { name: "identity", idea: "Compare keys as numbers, not as text.", solve: following(identity) },
      { name: "collisions", idea: "Find robots in the way by their wall stops.", solve: following(collisions) },
      { name: "a-star", idea: "Bound by a robot that can stop anywhere.", solve: following(relaxedAStar) },
      { name: "primitives", idea: "Typed arrays, and no open list.", solve: tuned(primitives) },
      { name: "pair-bound", idea: "Work backwards to the last blocker.", solve: tuned(pairBound) },
      { name: "trio-bound", idea: "Work backwards to a second blocker.", solve: tuned(trioBound) },
      { name: "parallel", idea: "Share passes and tables between threads.", solve: tuned(parallel) },
    ],
    check,
    explain,
    draw,
  },
  assist,
  examples: [{ part1: 6 }],
  defaultInput: "hard",
  benchInput: "easy",
  generate: (random, { size }) => deal(random, size),
  sample,
});
