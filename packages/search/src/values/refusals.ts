// What cannot be written as words is refused, since two such values that differ would count as one.

import { describe } from "../errors.ts";

export function refusal(value: unknown, cause: string): TypeError {
  const advice = "use arrays and plain objects, or give the search a `key`";
  return new TypeError(`${describe(value)} ${cause}, so it cannot be compared by its contents: ${advice}`);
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
