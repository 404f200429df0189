import { knownRatios } from "./calibration.ts";

const SIDE = 24;

function flood(): number {
  const seen = new Set([0]);
  const queue = [{ x: 0, y: 0 }];
  for (const { x, y } of queue) {
    for (const next of [
      { x: x + 1, y },
      { x, y: y + 1 },
    ]) {
      const cell = next.y * SIDE + next.x;
      if (next.x === SIDE || next.y === SIDE || seen.has(cell)) continue;
      seen.add(cell);
      queue.push(next);
    }
  }
  return seen.size;
}

export default { title: "Known ratios, in a loop that allocates", contenders: knownRatios(flood) };
