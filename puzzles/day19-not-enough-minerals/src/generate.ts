import type { Random } from "@switchback/puzzle";
import { SENTENCES } from "./blueprints.ts";

/** `size` blueprints, whose robots cost 2 to 4 ore, and 5 to 20 clay or obsidian. */
export function generateBlueprints(random: Random, size = 30): string {
  return blueprints(
    size,
    () => random.between(2, 4),
    () => random.between(5, 20),
  );
}

export function sampleBlueprints(random: Random): string {
  return blueprints(
    1,
    () => random.between(1, 7),
    () => random.between(0, 12),
  );
}

function blueprints(count: number, ore: () => number, other: () => number): string {
  return Array.from({ length: count }, (_, index) => {
    const numbers = [index + 1, ore(), ore(), ore(), other(), ore(), other()];
    return SENTENCES.join(" ").replaceAll("#", () => String(numbers.shift()));
  }).join("\n");
}
