import type { Random } from "@switchback/puzzle";
import { FOREST } from "./trails.ts";

/**
 * A small map with no structure at all, so that it has what personal inputs lack: rooms, dead ends, slopes in every
 * direction and on junctions, trails along the border, and often no hike.
 */
export function sampleMap(random: Random): string {
  const width = random.between(1, 7);
  const forest = random.pick([0.1, 0.2, 0.3]);
  const slopes = random.pick([0, 0.1, 0.3]);
  const openTile = (): string => (random.chance(slopes) ? random.pick([..."^>vv<"]) : ".");
  const row = (isOpen: (x: number) => boolean): string =>
    Array.from({ length: width }, (_, x) => (isOpen(x) ? openTile() : FOREST)).join("");

  const [start, end] = [random.below(width), random.below(width)];
  const middle = Array.from({ length: random.between(0, width < 6 ? 6 : 4) }, () => row(() => !random.chance(forest)));
  return [row((x) => x === start), ...middle, row((x) => x === end)].join("\n");
}
