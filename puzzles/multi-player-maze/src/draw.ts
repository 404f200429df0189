import type { Color, Picture } from "@switchback/puzzle";
import { counted, type Maze, type Plan, pointOf, rowsOf } from "./maze.ts";

const COLORS: readonly Color[] = ["red", "blue", "green", "orange", "purple", "teal", "yellow", "silver"];

export function drawPlan({ grid, starts, goals }: Maze, plan: Plan): Picture {
  return {
    title: `${counted(starts.length, "player")} in ${counted(plan.length - 1, "step")}`,
    rows: rowsOf(grid),
    terrain: { "#": { solid: true } },
    goals: goals.map((goal) => ({ at: pointOf(grid, goal) })),
    pieces: starts.map((_, player) => ({
      label: String(player + 1),
      color: COLORS[player % COLORS.length],
      path: plan.map((lineup) => lineup[player]),
    })),
    motion: "steps",
  };
}
