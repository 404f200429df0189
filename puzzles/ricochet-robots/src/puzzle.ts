import { definePuzzle } from "@switchback/puzzle";
import { check } from "./check.ts";
import { draw } from "./draw.ts";
import { explain } from "./explain.ts";
import { isGameIdArgument } from "./formats/game-id.ts";
import { looksLikeLink } from "./formats/link.ts";
import { parseGame } from "./formats/parse.ts";
import { splitPositions } from "./formats/split.ts";
import { deal } from "./generate.ts";
import type { Game } from "./rules/game.ts";
import { sample } from "./sample.ts";
import { assist } from "./tuned/assist.ts";
import { tuned } from "./tuned/solver.ts";
import { dfs } from "./variants/01-dfs.ts";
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
import { solverFor } from "./variants/space.ts";

export default definePuzzle({
  title: "Ricochet Robots",
  stateless: true,
  tidy: true,
  options: {
    mustRicochet: { kind: "flag", about: "the finishing robot must turn before it stops on the goal" },
    noRebounds: { kind: "flag", about: "no robot may set off in the direction opposite to its own last move" },
    diagonals: { kind: "flag", about: "the D faces of game IDs and of generated deals have their diagonal barriers" },
    all: { kind: "flag", about: "list the distinct optimal solutions, and count them" },
  },
  split: splitPositions,
  isInline: (argument) => isGameIdArgument(argument) || looksLikeLink(argument),
  parse: (text, { options }): Game => {
    const game = parseGame(text, options);
    const { mustRicochet = game.mustRicochet, noRebounds = game.noRebounds } = options;
    return { ...game, mustRicochet, noRebounds, listsAll: options.all };
  },
  part1: {
    variants: [
      { name: "dfs", idea: "Try every path, one move longer each time.", solve: solverFor(dfs) },
      { name: "bfs", idea: "Visit each position once, nearest first.", solve: solverFor(bfs) },
      { name: "goal-robot-first", idea: "Move the goal's robot before the others.", solve: solverFor(goalRobotFirst) },
      { name: "early-test", idea: "Test for the goal as a position is made.", solve: solverFor(earlyTest) },
      { name: "stop-table", idea: "Look up where the walls stop a slide.", solve: solverFor(stopTable) },
      { name: "interchangeable", idea: "Key on the set of blockers' cells.", solve: solverFor(interchangeable) },
      { name: "sorted-key", idea: "Use a sorted array in place of that set.", solve: solverFor(sortedKey) },
      { name: "fewer-objects", idea: "Make moves in one scratch array.", solve: solverFor(fewerObjects) },
      { name: "identity", idea: "Compare keys as numbers, not as text.", solve: solverFor(identity) },
      { name: "collisions", idea: "Find robots in the way by their wall stops.", solve: solverFor(collisions) },
      { name: "a-star", idea: "Bound by a robot that can stop anywhere.", solve: solverFor(relaxedAStar) },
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
  generate: (random, { size, options }) => deal(random, size, options.diagonals),
  sample,
});
