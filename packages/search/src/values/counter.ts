import { describe } from "../errors.ts";
import { ValueMap } from "./value-map.ts";

/**
 * A `ValueMap` of counts, in which an absent key counts 0. Each key of the list that it begins with counts 1. If it
 * begins with a `Map`, a `ValueMap` or another `Counter`, it takes over their counts.
 *
 * @example new Counter([[1, 2], [1, 2]]).get([1, 2]); // 2
 */
export class Counter<Key = unknown> extends ValueMap<Key, number> {
  constructor(counts: ReadonlyMap<Key, number> | ValueMap<Key, number>);
  constructor(keys?: Iterable<Key> | null);
  constructor(source?: Iterable<unknown> | null) {
    super();
    if (source instanceof Map || source instanceof ValueMap) {
      for (const [key, count] of source) this.add(key, checkedAmount(key, count));
    } else if (source) for (const key of source) this.add(key as Key);
  }

  override get(key: Key): number {
    return super.get(key) ?? 0;
  }

  override set(key: Key, count: number): this {
    return super.set(key, checkedAmount(key, count));
  }

  add(key: Key, amount = 1): this {
    const count = this.get(key);
    const sum = count + checkedAmount(key, amount);
    // Past 2^53 a sum of whole numbers is exact only if each of them can be recovered from it.
    const isLarge = Math.abs(sum) > Number.MAX_SAFE_INTEGER && Number.isInteger(count) && Number.isInteger(amount);
    if (isLarge && (sum - count !== amount || sum - amount !== count)) {
      const advice = "keep bigints in a ValueMap";
      throw new RangeError(`The count for ${describe(key)} is past 2^53 and would be rounded: ${advice}`);
    }
    return this.set(key, sum);
  }

  /** The keys with their counts, the greatest first, and equal ones in order of arrival. */
  mostCommon(): [Key, number][] {
    return [...this].sort(([, a], [, b]) => b - a);
  }
}

function checkedAmount(key: unknown, amount: unknown): number {
  if (typeof amount === "number" && !Number.isNaN(amount)) return amount;
  const given = typeof amount === "bigint" ? `the bigint ${amount}n` : describe(amount);
  throw new TypeError(`The amount to count for ${describe(key)} must be a number, not ${given}`);
}
