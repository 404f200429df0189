import type { Random } from "@switchback/puzzle";
import { SENTENCES } from "./blueprints.ts";

type Range = [least: number, most: number];

/** `size` blueprints, whose robots cost 2 to 4 ore, and 5 to 20 clay or obsidian. */
export function generateBlueprints(random: Random, size = 30): string {
  return blueprints(random, size, [2, 4], [5, 20]);
}

export function sampleBlueprints(random: Random): string {
  return blueprints(random, 1, [1, 7], [0, 12]);
}

function blueprints(random: Random, count: number, ore: Range, other: Range): string {
  return Array.from({ length: count }, (_, index) => {
    const numbers = [index + 1, ...[ore, ore, ore, other, ore, other].map((range) => random.between(...range))];
    return SENTENCES.join(" ").replaceAll("#", () => String(numbers.shift()));
  }).join("\n");
}
