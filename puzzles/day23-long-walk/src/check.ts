// Replays a hike on the map's text, under the rules as the puzzle words them. It shares no step with any solver.

import type { Answer } from "@switchback/puzzle";
import type { Hike, Trails } from "./trails.ts";

/** The hike's first fault, if it has one. */
export function checkHike({ text, slopes }: Trails, hike: Hike, answer: Answer): string | undefined {
  const rows = text.split("\n");
  if (hike.length - 1 !== answer) return `the hike has ${hike.length - 1} steps, not ${answer}`;
  if (hike[0][1] !== 0) return "the hike does not start in the top row";
  if (hike[hike.length - 1][1] !== rows.length - 1) return "the hike does not end in the bottom row";

  // Every solve runs this before V8 has compiled it, so the loop makes no strings and no arrays.
  const width = rows[0].length;
  const isSeen = new Uint8Array(width * rows.length);
  for (let step = 0; step < hike.length; step++) {
    const { 0: x, 1: y } = hike[step];
    if ((rows[y]?.[x] ?? "#") === "#") return `step ${step} leaves the trails, at ${x},${y}`;
    if (isSeen[y * width + x]) return `step ${step} returns to ${x},${y}`;
    isSeen[y * width + x] = 1;
    if (step === 0) continue;

    const { 0: lastX, 1: lastY } = hike[step - 1];
    if (Math.abs(x - lastX) + Math.abs(y - lastY) !== 1)
      return `step ${step} jumps from ${lastX},${lastY} to ${x},${y}`;
    const underfoot = rows[lastY][lastX];
    if (slopes === "icy" && underfoot !== "." && underfoot !== slopeOf(x - lastX, y - lastY)) {
      return `step ${step} does not follow the slope at ${lastX},${lastY}`;
    }
  }
  return undefined;
}

function slopeOf(across: number, down: number): string {
  if (across !== 0) return across > 0 ? ">" : "<";
  return down > 0 ? "v" : "^";
}
