import { manhattan } from "@switchback/grid";
import type { Answer } from "@switchback/puzzle";
import { cellAt, counted, isFloor, type Maze, type Plan } from "./maze.ts";

/** Replays a plan under the rules, and returns its first fault. */
export function checkPlan({ grid, starts, goals }: Maze, plan: Plan, answer: Answer): string | undefined {
  if (plan.length - 1 !== answer) return `the plan has ${counted(plan.length - 1, "step")}, not ${answer}`;
  const lastOccupied = new Int32Array(grid.size).fill(-1);
  for (const [time, lineup] of plan.entries()) {
    if (lineup.length !== starts.length)
      return `time ${time} has ${counted(lineup.length, "player")}, not ${starts.length}`;
    for (let player = 0; player < lineup.length; player++) {
      const fault = faultOf(player, time);
      if (fault !== undefined) return `at time ${time}, player ${player + 1} on ${lineup[player]} ${fault}`;
    }
  }
  const uncovered = goals.filter((goal) => lastOccupied[goal] !== answer).length;
  return uncovered > 0 ? `the plan leaves ${counted(uncovered, "goal")} empty` : undefined;

  function faultOf(player: number, time: number): string | undefined {
    const point = plan[time][player];
    if (!grid.contains(point[0] + 1, point[1] + 1)) return "is outside the maze";
    const cell = cellAt(grid, point);
    if (!isFloor(grid, cell)) return "is in a wall";
    if (time === 0 && cell !== starts[player]) return "is not on its start";
    if (time > 0 && manhattan(plan[time - 1][player], point) > 1) return "has jumped";
    if (lastOccupied[cell] === time) return "shares its cell";
    lastOccupied[cell] = time;
    return undefined;
  }
}
