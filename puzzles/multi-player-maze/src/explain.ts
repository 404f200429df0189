import { counted, type Maze, type Plan } from "./maze.ts";

const MAX_PLAYERS_LISTED = 8;
const MAX_STEPS_LISTED = 12;

/** Lists a small plan, and only points to a large one. */
export function explainPlan({ starts }: Maze, plan: Plan): string {
  if (starts.length > MAX_PLAYERS_LISTED || plan.length - 1 > MAX_STEPS_LISTED) {
    return `--out plan.txt writes every step of the ${counted(starts.length, "player")}`;
  }
  return plan.map((lineup, time) => `${time}: ${lineup.map((point) => `(${point})`).join(" ")}`).join("\n");
}
