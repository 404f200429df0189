import type { Key } from "./space.ts";

/** A table from keys to whole numbers below 2^31 - 1. A `Map` is one. */
export interface Index {
  get(key: Key): number | undefined;
  set(key: Key, value: number): void;
}

/** Above this `size`, an array with a place for every key (512 MiB) is likely to be mostly waste. */
export const LARGEST_DENSE_SIZE = 2 ** 27;

export function chooseIndex({ index, size }: { index?: () => Index; size?: number }): Index {
  if (index !== undefined) return index();
  return size !== undefined && size <= LARGEST_DENSE_SIZE ? new DenseIndex(size) : new HashIndex();
}

/** An array with a place for each whole number below `size`. */
export class DenseIndex implements Index {
  /** Each value plus one, so that the zeros of fresh memory mean "absent". */
  private readonly entries: Int32Array;

  constructor(size: number) {
    this.entries = new Int32Array(size);
  }

  get(key: number): number | undefined {
    const entry = this.entries[key];
    return entry > 0 ? entry - 1 : undefined;
  }

  set(key: number, value: number): void {
    if (this.entries[key] === undefined) {
      throw new RangeError(`Key ${key} is not a whole number below size ${this.entries.length}`);
    }
    this.entries[key] = value + 1;
  }
}

// A slot is three words: the key's low 32 bits, its high bits, and the value plus one (0 in an empty slot).
const LOW = 0;
const HIGH = 1;
const ENTRY = 2;
const SLOT_WORDS = 3;
const FULLEST = 0.6;
const MAP_CAPACITY = 2 ** 24;

const highBits = (key: number): number => Math.floor(key / 2 ** 32) | 0;

/**
 * Takes any key. Safe integers go in one typed array, by open addressing, outside the JavaScript heap and with no cap
 * on their number. The rest go in `Map`s, a new one whenever the last is full.
 */
export class HashIndex implements Index {
  private slotBits = 6;
  private slots = new Int32Array(SLOT_WORDS << this.slotBits);
  private used = 0;
  private readonly maps: Map<Key, number>[] = [new Map()];

  get(key: Key): number | undefined {
    if (typeof key !== "number" || !Number.isSafeInteger(key)) return this.mapFor(key).get(key);
    const entry = this.slots[this.slotFor(key | 0, highBits(key)) + ENTRY];
    return entry > 0 ? entry - 1 : undefined;
  }

  set(key: Key, value: number): void {
    if (typeof key !== "number" || !Number.isSafeInteger(key)) {
      if (this.mapFor(key).set(key, value).size === MAP_CAPACITY && this.maps.at(-1)?.has(key)) {
        this.maps.push(new Map());
      }
    } else if (this.put(key | 0, highBits(key), value + 1) && ++this.used > FULLEST * (1 << this.slotBits)) {
      this.grow();
    }
  }

  private mapFor(key: Key): Map<Key, number> {
    const { maps } = this;
    let at = 0;
    while (at < maps.length - 1 && !maps[at].has(key)) at++;
    return maps[at];
  }

  /** The slot that holds a key, or the empty one where it belongs. */
  private slotFor(low: number, high: number): number {
    const { slots } = this;
    const mixed = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1);
    let slot = SLOT_WORDS * (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - this.slotBits));
    while (slots[slot + ENTRY] !== 0 && (slots[slot + LOW] !== low || slots[slot + HIGH] !== high)) {
      slot += SLOT_WORDS;
      if (slot === slots.length) slot = 0;
    }
    return slot;
  }

  /** Tells whether the key is new. */
  private put(low: number, high: number, entry: number): boolean {
    const { slots } = this;
    const slot = this.slotFor(low, high);
    const isNew = slots[slot + ENTRY] === 0;
    slots[slot + LOW] = low;
    slots[slot + HIGH] = high;
    slots[slot + ENTRY] = entry;
    return isNew;
  }

  /** Slots go by a hash's top bits, so this reads and writes memory in order. */
  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    this.slotBits++;
    for (let slot = 0; slot < old.length; slot += SLOT_WORDS) {
      if (old[slot + ENTRY] !== 0) this.put(old[slot + LOW], old[slot + HIGH], old[slot + ENTRY]);
    }
  }
}
