// A map that avoids three limits of V8's `Map`. That holds only 2^24 entries, so this uses several. It also hashes a
// bigint by its low 64 bits alone, and a long string by its length alone, so many such keys would collide and be
// compared one by one. This map makes the hash depend on the whole key.

import { mix } from "./row-table.ts";

const MAP_CAPACITY = 2 ** 24;
const LONGEST_HASHED_TEXT = 16_383;
/** Up to this many long strings, comparing a key with each of them is faster than hashing it. */
const FEW_LONG_TEXTS = 64;
const PRIME_BELOW_2_TO_32 = 4_294_967_291n;

export class LargeMap {
  /** The newest map comes first. Another is added whenever that one is full. */
  readonly #maps = [new Map<unknown, number>()];
  /**
   * Holds the long strings after the first `FEW_LONG_TEXTS`, grouped by their hashes. The first ones are in `#maps`.
   */
  #mapOfHash: Map<number, Map<unknown, number>> | undefined;
  #longTexts = 0;

  get(key: unknown): number | undefined {
    const hashable = hashableOf(key);
    let value = this.#maps[0].get(hashable);
    for (let at = 1; value === undefined && at < this.#maps.length; at++) value = this.#maps[at].get(hashable);
    return value ?? (isLongText(key) ? this.#mapOfHash?.get(hashOf(key))?.get(key) : undefined);
  }

  set(key: unknown, value: number): void {
    if (isLongText(key) && ++this.#longTexts > FEW_LONG_TEXTS && !this.#maps.some((map) => map.has(key))) {
      const hash = hashOf(key);
      this.#mapOfHash ??= new Map();
      this.#mapOfHash.set(hash, (this.#mapOfHash.get(hash) ?? new Map()).set(key, value));
    } else if (this.#maps[0].set(hashableOf(key), value).size === MAP_CAPACITY) this.#maps.unshift(new Map());
  }
}

const isLongText = (key: unknown): key is string => typeof key === "string" && key.length > LONGEST_HASHED_TEXT;

/** A wide bigint gets new low bits that depend on all of it. No two keys become one, since the rest is kept. */
function hashableOf(key: unknown): unknown {
  return typeof key !== "bigint" || BigInt.asIntN(64, key) === key ? key : (key << 32n) + (key % PRIME_BELOW_2_TO_32);
}

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}
