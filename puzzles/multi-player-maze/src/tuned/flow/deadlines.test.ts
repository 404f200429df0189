import { MemoryBudget } from "@switchback/puzzle";
import fc from "fast-check";
import { expect, test } from "vitest";
import { crowdedMazes, solveWith } from "../../mazes.fixture.ts";
import { isSolvable } from "../../regions.ts";
import { FreeGoals } from "../storage/free-goals.ts";
import { leastDeadline } from "./deadlines.ts";
import { MaxFlow } from "./max-flow.ts";

test("a flow that is shortened routes everyone exactly when the shorter deadline suffices", () => {
  fc.assert(
    fc.property(crowdedMazes(10).filter(isSolvable), fc.nat(3), (maze, less) => {
      const { steps } = solveWith("flow", maze);
      const memory = new MemoryBudget(2 ** 30, () => "");
      const unrouted = maze.starts.filter((start) => !maze.goals.includes(start));
      const flow = new MaxFlow(maze, unrouted, new FreeGoals(maze, memory), memory, () => {});
      const deadline = Math.max(0, steps + 1 - less);
      flow.maximize(steps + 9);
      flow.shorten(deadline);
      flow.maximize(deadline);
      expect(flow.unrouted.length === 0).toBe(deadline >= steps);
    }),
    { seed: 4, numRuns: 100 },
  );
});

test("the least deadline is found even when the rate so far is misleading", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, 1, 1, 2, 200), { minLength: 1, maxLength: 60 }), (gains) => {
      const leftAt = (deadline) => [...gains, 1].slice(deadline).reduce((sum, gain) => sum + gain, 0);
      const flow = {
        maximize(deadline, { givesUp } = {}) {
          flow.unrouted = { length: leftAt(deadline) };
          return !givesUp?.(leftAt(deadline));
        },
        stepsMissing: () => 1,
        extendInStages() {},
        shorten() {},
      };
      expect(leastDeadline(flow, 0, () => {})).toBe(gains.length + 1);
    }),
    { seed: 4, numRuns: 300 },
  );
});
