import { describe } from "../errors.ts";
import { ValueMap } from "./value-map.ts";

/**
 * A `ValueMap` of counts, in which an absent key counts 0. Each key of the list that it begins with counts 1.
 *
 * @example new Counter([[1, 2], [1, 2]]).get([1, 2]); // 2
 */
export class Counter<Key = unknown> extends ValueMap<Key, number> {
  constructor(keys?: Iterable<Key> | null) {
    super();
    if (keys) for (const key of keys) this.add(key);
  }

  override get(key: Key): number {
    return super.get(key) ?? 0;
  }

  add(key: Key, amount = 1): this {
    if (typeof amount !== "number" || Number.isNaN(amount)) {
      throw new TypeError(`The amount to count for ${describe(key)} must be a number, not ${describe(amount)}`);
    }
    return this.set(key, this.get(key) + amount);
  }

  /** The keys with their counts, the greatest first, and equal ones in order of arrival. */
  mostCommon(): [Key, number][] {
    return [...this].sort(([, a], [, b]) => b - a);
  }
}
