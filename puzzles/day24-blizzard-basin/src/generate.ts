import { LimitError, type Random } from "@switchback/puzzle";
import { MAX_GENERATED_SIZE } from "./limits.ts";

/** A valley `size` cells wide and about a fifth as high, with its gaps at opposite corners. A low one is calmer. */
export function generateValley(random: Random, size = 120): string {
  if (size > MAX_GENERATED_SIZE)
    throw new LimitError("size", `a generated valley has at most ${MAX_GENERATED_SIZE} columns`);
  return valley(random, size, Math.ceil(size / 4.8), [0, size - 1], size < 60 ? 0.6 : 0.9);
}

/** Often higher than one word of bits, with its gaps anywhere, and sometimes with no way through. */
export function sampleValley(random: Random): string {
  const [width, height] = random.shuffled([random.pick([1, 2, 3, 5, 8, 30, 31, 32, 33, 64]), random.between(1, 4)]);
  const gaps = [random.below(width), random.below(width)];
  return valley(random, width, height, gaps, random.pick([0.1, 0.3, 0.6, 0.9]));
}

function valley(random: Random, width: number, height: number, gaps: number[], density: number): string {
  const [top, bottom] = gaps.map((gap) => ".".padStart(gap + 1, "#").padEnd(width, "#"));
  const cell = (x: number): string =>
    random.chance(density) ? random.pick([...(gaps.includes(x) ? "<>" : "<>^v")]) : ".";
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, (_, x) => cell(x)).join(""));
  return [top, ...rows, bottom].map((row) => `#${row}#`).join("\n");
}
