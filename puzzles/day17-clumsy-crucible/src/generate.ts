import { Grid } from "@switchback/grid";
import { LimitError, type Random } from "@switchback/puzzle";
import { MAX_GENERATED_SIZE } from "./limits.ts";

/** A city of `size` blocks a side that loses more heat towards its middle, so that the best routes go round it. */
export function generateCity(random: Random, size = 141): string {
  if (size > MAX_GENERATED_SIZE)
    throw new LimitError("size", `a generated city has at most ${MAX_GENERATED_SIZE} blocks a side`);
  const city = new Grid(size, size);
  for (const cell of city.cells()) {
    const fromMiddle = Math.hypot(city.x(cell) / size - 0.5, city.y(cell) / size - 0.5);
    const least = Math.max(1, Math.round(7 - 13 * fromMiddle));
    city.set(cell, String(random.between(least, Math.min(9, least + 5))));
  }
  return city.toString();
}

export function sampleCity(random: Random): string {
  const city = new Grid(random.between(1, 14), random.between(1, 14));
  for (const cell of city.cells()) city.set(cell, random.pick([..."01123456789999"]));
  return city.toString();
}
