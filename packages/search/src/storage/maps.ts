// A `Map` without its three cliffs. V8 allows one only 2^24 entries, hashes a bigint by its low 64 bits, and hashes a
// long string by its length. Keys that differ only elsewhere would be compared one by one.

import { mix } from "./row-table.ts";

const MAP_CAPACITY = 2 ** 24;
const LONGEST_HASHED_TEXT = 16_383;
/** So few long strings are compared one by one faster than one of them is hashed. */
const FEW_LONG_TEXTS = 64;
const PRIME_BELOW_2_TO_32 = 4_294_967_291n;

export class Maps {
  /** The newest first. Another is begun whenever that is full. */
  readonly #maps = [new Map<unknown, number>()];
  /** The first few long strings are in those too, and the others here, under their hashes. */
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
