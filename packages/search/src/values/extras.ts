// Extras are the holes in an array, and the fields added to an array, a `Grid` or a `BitSet`. For example, `a[-1] = 1`
// adds a field, and `new Array(3)` has holes, which `map` and `forEach` skip. A program can see both, so both count as
// a value's contents, as they do for `structuredClone`.

import { Grid } from "@switchback/grid";

/** The fields that were added to a value, and the indexes of its holes. */
export type FieldsAndHoles = [fields: Record<string, unknown>, holes: number[]];

const GRID_FIELDS = /* @__PURE__ */ Object.keys(/* @__PURE__ */ new Grid(0, 0)).length;

/**
 * A quick test for added fields. An array without extras passes, but so does one with as many added fields as holes, so
 * the caller must also rule out holes. Listing the values takes about 90 ns, which is less than V8 takes to list the
 * keys.
 */
export const hasOneValuePerIndex = (items: unknown[]): boolean => Object.values(items).length === items.length;

export function extrasOfArray(items: unknown[]): FieldsAndHoles | undefined {
  if (hasOneValuePerIndex(items) && !items.includes(undefined)) return undefined;
  const holes: number[] = [];
  for (let index = 0; index < items.length; index++) if (!(index in items)) holes.push(index);
  // An array lists its items before its other fields.
  const fields = Object.entries(items).slice(items.length - holes.length);
  return fields.length === 0 && holes.length === 0 ? undefined : [Object.fromEntries(fields), holes];
}

/** Finds the fields that were added to a `Grid` or a `BitSet`. A new `BitSet` has no public fields. */
export function extrasOfInstance(instance: object): FieldsAndHoles | undefined {
  const expected = instance instanceof Grid ? GRID_FIELDS : 0;
  if (Object.keys(instance).length === expected) return undefined;
  const builtIn = instance instanceof Grid ? new Grid(0, 0) : {};
  return [Object.fromEntries(Object.entries(instance).filter(([name]) => !Object.hasOwn(builtIn, name))), []];
}

export function withExtras(value: object, [fields, holes]: FieldsAndHoles): object {
  for (const index of holes) Reflect.deleteProperty(value, index);
  // Assigning a field called `__proto__` would set the prototype.
  return Object.defineProperties(value, Object.getOwnPropertyDescriptors(fields));
}
