import type { Plan } from "../maze.ts";

/** A plan for Kei18/mapf-visualizer, which needs the comma after the last pair too: `0:(0,0),(1,0),`. */
export function formatPlan(plan: Plan): string {
  return plan.map((lineup, time) => `${time}:${lineup.map(([x, y]) => `(${x},${y}),`).join("")}\n`).join("");
}
