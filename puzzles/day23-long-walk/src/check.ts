// Replays a hike on the map's text, under the rules as the puzzle words them. It shares no step with any solver.

import type { Answer } from "@switchback/puzzle";
import type { Hike, Trails } from "./trails.ts";

const SLOPE_OF_STEP: Readonly<Record<string, string | undefined>> = {
  "0,-1": "^",
  "1,0": ">",
  "0,1": "v",
  "-1,0": "<",
};

/** The hike's first fault, if it has one. */
export function checkHike({ text, slopes }: Trails, hike: Hike, answer: Answer): string | undefined {
  const rows = text.split("\n");
  if (hike.length - 1 !== answer) return `the hike has ${hike.length - 1} steps, not ${answer}`;
  if (hike[0][1] !== 0) return "the hike does not start in the top row";
  if (hike[hike.length - 1][1] !== rows.length - 1) return "the hike does not end in the bottom row";

  const seen = new Set<string>();
  for (const [step, [x, y]] of hike.entries()) {
    const place = `${x},${y}`;
    if ((rows[y]?.[x] ?? "#") === "#") return `step ${step} leaves the trails, at ${place}`;
    if (seen.has(place)) return `step ${step} returns to ${place}`;
    seen.add(place);
    if (step === 0) continue;

    const [lastX, lastY] = hike[step - 1];
    const way = SLOPE_OF_STEP[`${x - lastX},${y - lastY}`];
    const underfoot = rows[lastY][lastX];
    if (way === undefined) return `step ${step} jumps from ${lastX},${lastY} to ${place}`;
    if (slopes === "icy" && underfoot !== "." && underfoot !== way) {
      return `step ${step} does not follow the slope at ${lastX},${lastY}`;
    }
  }
  return undefined;
}
