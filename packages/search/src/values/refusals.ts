// What the words of a value would leave out is refused, since two values that differ only there would count as one.

import { BitSet } from "@switchback/bitset";
import { Grid } from "@switchback/grid";
import { describe } from "../errors.ts";
import { MAX_CHECKED_PARTS } from "../limits.ts";
import { isPlainObject } from "./layouts.ts";

export function refusal(value: unknown, cause: string): TypeError {
  const advice = "use arrays and plain objects, or give the search a `key`";
  return new TypeError(`${describe(value)} ${cause}, so it cannot be compared by its contents: ${advice}`);
}

export const hasOtherField = (name: PropertyKey): string => `has the extra field \`${String(name)}\``;

/** Looks for fields beside the items of an array, and for symbols and hidden fields. V8 is slow to list those. */
export function checkHasNoOtherFields(value: object): void {
  const parts: unknown[] = [value];
  for (let at = 0; at < parts.length && at < MAX_CHECKED_PARTS; at++) {
    const part = parts[at];
    if (typeof part !== "object" || part === null) continue;
    const name = otherFieldOf(part);
    if (name !== undefined) throw refusal(value, hasOtherField(name));
    if (Array.isArray(part)) parts.push(...part.slice(0, MAX_CHECKED_PARTS));
    else if (isPlainObject(part)) parts.push(...Object.values(part).slice(0, MAX_CHECKED_PARTS));
  }
}

function otherFieldOf(object: object): PropertyKey | undefined {
  if (Array.isArray(object) || ArrayBuffer.isView(object)) {
    // Own keys come in order: the indexes, an array's `length`, and then any others.
    const last = (object as unknown[]).length <= MAX_CHECKED_PARTS ? Reflect.ownKeys(object).at(-1) : undefined;
    return last === "length" || (typeof last === "string" && Number(last) >= 0) ? undefined : last;
  }
  const names = Reflect.ownKeys(object);
  if (object.constructor === Grid) return names[Object.keys(new Grid(0, 0)).length];
  if (object.constructor === BitSet) return names[0];
  return names.find((name) => typeof name === "symbol" || !Object.prototype.propertyIsEnumerable.call(object, name));
}

/** Whether a part of a value holds itself. This depth-first search has a stack of its own, as the value may be deep. */
export function isCircular(value: object): boolean {
  const entered = new Set<object>();
  const finished = new Set<object>();
  const stack = [{ part: value, isLeaving: false }];
  for (let step = stack.pop(); step; step = stack.pop()) {
    const { part, isLeaving } = step;
    if (isLeaving) finished.add(part);
    if (finished.has(part) || ArrayBuffer.isView(part)) continue;
    if (entered.has(part)) return true;
    entered.add(part);
    stack.push({ part, isLeaving: true });
    for (const inner of Object.values(part)) {
      if (typeof inner === "object" && inner !== null) stack.push({ part: inner, isLeaving: false });
    }
  }
  return false;
}
