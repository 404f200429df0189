import { LimitError, type Random } from "@switchback/puzzle";
import { SENTENCES } from "./blueprints.ts";
import { MAX_GENERATED_SIZE } from "./limits.ts";

type Range = [least: number, most: number];

/** `size` blueprints, whose robots cost 2 to 4 ore, and 5 to 20 clay or obsidian. */
export function generateBlueprints(random: Random, size = 30): string {
  if (size > MAX_GENERATED_SIZE)
    throw new LimitError("size", `a generated list has at most ${MAX_GENERATED_SIZE} blueprints`);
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
