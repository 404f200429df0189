/**
 * Compares two states by their fields and items. A `ValueTable` cannot do this, because a state that has a `key` may
 * hold anything, such as a `Map`, a class's instance or a reference to itself.
 */
export function haveSameContents(first: unknown, second: unknown): boolean {
  const compared = new Map<object, Set<object>>();
  const waiting = [[first, second]];
  for (const [a, b] of waiting) {
    if (a === b || Object.is(a, b)) continue;
    if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
    const partners = compared.get(a) ?? new Set();
    if (partners.has(b)) continue;
    compared.set(a, partners.add(b));
    const [ours, theirs] = [partsOf(a), partsOf(b)];
    if (a.constructor !== b.constructor || ours.length !== theirs.length) return false;
    for (const [at, part] of ours.entries()) waiting.push([part, theirs[at]]);
  }
  return true;
}

/** What an object shows of itself: its items, in order, and the names and values of its fields. */
function partsOf(object: object): unknown[] {
  if (ArrayBuffer.isView(object) && Symbol.iterator in object) return [...(object as Iterable<unknown>)];
  const items = Symbol.iterator in object ? [...(object as Iterable<unknown>)] : [];
  const fields = Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));
  return [object instanceof Date ? object.getTime() : items.length, ...items, ...fields.flat()];
}
