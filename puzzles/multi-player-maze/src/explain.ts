import { counted, type Maze, type Plan } from "./maze.ts";

const MAX_PLAYERS_LISTED = 8;
const MAX_STEPS_LISTED = 12;

/** A plan that is too large to list is only pointed to, so the runner need not build it. */
export function explainLargePlan({ starts }: Maze, steps: number): string | undefined {
  if (starts.length <= MAX_PLAYERS_LISTED && steps <= MAX_STEPS_LISTED) return undefined;
  return `--out plan.txt writes every step of the ${counted(starts.length, "player")}`;
}

export function explainPlan(_maze: Maze, plan: Plan): string {
  return plan.map((lineup, time) => `${time}: ${lineup.map((point) => `(${point})`).join(" ")}`).join("\n");
}
