import { LimitError, type Random } from "@switchback/puzzle";
import { FLOORS, isSafe } from "./facility.ts";
import { MAX_GENERATED_SIZE } from "./limits.ts";

/** `size` elements on the lower three floors, with the first on the lowest, and safe in both parts. */
export function generateFacility(random: Random, size = 5): string {
  if (size > MAX_GENERATED_SIZE)
    throw new LimitError("size", `a generated facility has at most ${MAX_GENERATED_SIZE} elements`);
  let items: number[] = [];
  while (items.length < 2 * size) {
    const floors = items.length === 0 ? [0, 0] : [random.below(3), random.below(3)];
    if (isSafe([...items, ...floors])) items = [...items, ...floors];
  }
  return describe(items);
}

/** Up to three elements anywhere, so that some have no solution. */
export function sampleFacility(random: Random): string {
  if (random.chance(0.6)) return generateFacility(random, random.between(1, 3));
  return describe(Array.from({ length: 2 * random.between(1, 3) }, () => random.below(FLOORS.length)));
}

function describe(items: number[]): string {
  const elements = ["cesium", "curium", "fermium", "polonium", "radium", "thorium", "neptunium", "nobelium"];
  const names = items.map((_, item) => {
    const element = elements[item >> 1] ?? `mixture${item >> 1}`;
    return item % 2 === 0 ? `a ${element} generator` : `a ${element}-compatible microchip`;
  });
  const list = new Intl.ListFormat("en");
  return FLOORS.map((name, floor) => {
    const contents = list.format(names.filter((_, item) => items[item] === floor));
    return `The ${name} floor contains ${contents || "nothing relevant"}.`;
  }).join("\n");
}
