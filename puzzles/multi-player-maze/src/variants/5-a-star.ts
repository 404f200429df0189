// Every player must reach some goal, and every goal must be reached by some player. The longest of those walks, each
// taken as if the maze were empty, cannot overestimate the steps left, so A* with it still finds the fewest.

import type { Context } from "@switchback/puzzle";
import { aStar, breadthFirst } from "@switchback/search";
import type { Maze } from "../maze.ts";
import type { Schedule } from "../plan.ts";
import { Occupancies, type Occupancy } from "./occupancies.ts";

export function guided(maze: Maze, context: Context): Schedule | undefined {
  const occupancies = new Occupancies(maze, context);
  const distances = Array.from(occupancies.goal, (goal) => distancesFrom(goal, occupancies));
  const search = aStar({ ...occupancies.space, estimate: (occupied) => longestWalk(occupied, distances) });
  return occupancies.scheduleOf(search.find((occupied) => occupied.equals(occupancies.goal)));
}

function longestWalk(occupied: Occupancy, distances: readonly (readonly number[])[]): number {
  const players = [...occupied];
  const toGoals = players.map((player) => Math.min(...distances.map((fromGoal) => fromGoal[player])));
  const toPlayers = distances.map((fromGoal) => Math.min(...players.map((player) => fromGoal[player])));
  return Math.max(...toGoals, ...toPlayers);
}

function distancesFrom(goal: number, { choices }: Occupancies): number[] {
  const search = breadthFirst({
    start: goal,
    moves: (bit, go) => {
      for (const next of choices[bit]) go(next);
    },
  });
  return choices.map((_, bit) => search.costTo(bit) ?? Infinity);
}
