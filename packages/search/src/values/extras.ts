// An array can hold more than its items. `a[-1] = 1` and a regular expression's match put fields beside them, and
// `new Array(3)` has holes, which `map` and `forEach` skip. A program can see both, so both count as contents, as they
// do for `structuredClone`. Fields that were added to a `Grid` or a `BitSet` count too.

import { Grid } from "@switchback/grid";

/** The fields that were added to a value, and the indexes of its holes. */
export type Extras = [fields: Record<string, unknown>, holes: number[]];

const GRID_FIELDS = /* @__PURE__ */ Object.keys(/* @__PURE__ */ new Grid(0, 0)).length;

/**
 * True of an array that has only its items, but also of one with a field for each hole. Listing the values takes about
 * 90 ns, which is less than V8 takes for any list of the keys.
 */
export const hasOneValuePerIndex = (items: unknown[]): boolean => Object.values(items).length === items.length;

export function extrasOfArray(items: unknown[]): Extras | undefined {
  if (hasOneValuePerIndex(items) && !items.includes(undefined)) return undefined;
  const holes: number[] = [];
  for (let index = 0; index < items.length; index++) if (!(index in items)) holes.push(index);
  // An array lists its items before its other fields.
  const fields = Object.entries(items).slice(items.length - holes.length);
  return fields.length === 0 && holes.length === 0 ? undefined : [Object.fromEntries(fields), holes];
}

/** For a `Grid`, or for a `BitSet`, which begins with no public field. */
export function extrasOfInstance(instance: object): Extras | undefined {
  const expected = instance instanceof Grid ? GRID_FIELDS : 0;
  if (Object.keys(instance).length === expected) return undefined;
  const builtIn = instance instanceof Grid ? new Grid(0, 0) : {};
  return [Object.fromEntries(Object.entries(instance).filter(([name]) => !Object.hasOwn(builtIn, name))), []];
}

export function withExtras(value: object, [fields, holes]: Extras): object {
  for (const index of holes) Reflect.deleteProperty(value, index);
  // Assigning a field called `__proto__` would set the prototype.
  return Object.defineProperties(value, Object.getOwnPropertyDescriptors(fields));
}
