import type { Estimated, Space } from "../space.ts";
import { DepthFirstSearch } from "./depth-first.ts";

interface Memory {
  /**
   * Keeps the least cost at which each state was entered in this round, and drops a path that is no cheaper.
   * Without it only the current path is checked and held, and a state is searched once for every path to it.
   */
  remember?: boolean;
}

/** Searches depth first to 0 moves, then to 1, and so on, so the first goal is a nearest one. Every move counts as 1. */
export function iterativeDeepening<State, Label = unknown>(
  space: Space<State, Label> & Memory & { maxDepth?: number },
): DepthFirstSearch<State, Label> {
  const { remember, maxDepth } = space;
  const avoid = remember ? "seenCheaper" : "path";
  return new DepthFirstSearch<State, Label>(space, { avoid, maxDepth, unitCosts: true, bound: 0 });
}

/** Deepens by cost plus `estimate`. The first goal is a cheapest one if the estimate is never too high. */
export function idaStar<State, Label = unknown>(
  space: Space<State, Label> & Memory & Estimated<State>,
): DepthFirstSearch<State, Label> {
  const { remember, estimate } = space;
  return new DepthFirstSearch<State, Label>(space, { avoid: remember ? "seenCheaper" : "path", estimate, bound: 0 });
}
