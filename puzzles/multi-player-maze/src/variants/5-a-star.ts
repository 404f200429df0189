// Every player must reach some goal, and every goal must be reached by some player. The longest of those walks, each
// taken as if the maze were empty, cannot overestimate the steps left, so A* with it still finds the fewest.

import type { Context } from "@switchback/puzzle";
import { aStar, breadthFirst } from "@switchback/search";
import { type Crowd, Crowds } from "../crowds.ts";
import { Effort } from "../effort.ts";
import type { Maze } from "../maze.ts";
import type { Route } from "../plan.ts";

export function guided(maze: Maze, context: Context): Route {
  const effort = new Effort(maze, context);
  const crowds = new Crowds(maze, effort);
  const distances = Array.from(crowds.goal, (goal) => distancesFrom(goal, crowds));
  const search = aStar({
    start: crowds.start,
    moves: crowds.moves,
    key: (crowd) => crowd.key(),
    copy: (crowd) => crowd.clone(),
    estimate: (crowd) => longestWalk(crowd, distances),
    progress: effort.progress,
  });
  return crowds.routeOf(search.find((crowd) => crowd.equals(crowds.goal)));
}

function longestWalk(crowd: Crowd, distances: readonly (readonly number[])[]): number {
  const players = [...crowd];
  const toGoals = players.map((player) => Math.min(...distances.map((fromGoal) => fromGoal[player])));
  const toPlayers = distances.map((fromGoal) => Math.min(...players.map((player) => fromGoal[player])));
  return Math.max(...toGoals, ...toPlayers);
}

function distancesFrom(goal: number, { choices }: Crowds): number[] {
  const search = breadthFirst({
    start: goal,
    moves: (bit, go) => {
      for (const next of choices[bit]) go(next);
    },
  });
  return choices.map((_, bit) => search.costTo(bit) ?? Infinity);
}
