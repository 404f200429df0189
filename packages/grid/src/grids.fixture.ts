import fc from "fast-check";
import { parseGrid } from "./index.ts";

/** Small grids of these characters. */
export function grids(characters) {
  const rowOf = (width) => fc.string({ unit: fc.constantFrom(...characters), minLength: width, maxLength: width });
  return fc
    .integer({ min: 1, max: 7 })
    .chain((width) => fc.array(rowOf(width), { minLength: 1, maxLength: 7 }))
    .map((rows) => parseGrid(rows.join("\n")));
}
