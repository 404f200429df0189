import type { Index } from "./indexes.ts";
import type { Key } from "./space.ts";

// A slot is three words: the key's low 32 bits, its high bits, and the value plus one (0 in an empty slot).
const LOW = 0;
const HIGH = 1;
const ENTRY = 2;
const SLOT_WORDS = 3;

/** Keys that differ only in this many low bits get slots side by side: a search tends to meet them close together. */
const RUN_BITS = 3;
/** Steps past a whole run when a slot is taken. It is odd, so that it comes to every slot. */
const PROBE_STEP = 2 ** RUN_BITS + 1;
const FULLEST = 0.6;
const MAP_CAPACITY = 2 ** 24;

const isPackable = (key: Key): key is number => Number.isSafeInteger(key);
const highBits = (key: number): number => ((key | 0) === key ? key >> 31 : Math.floor(key / 2 ** 32) | 0);

/**
 * Takes any key. Safe integers go in one typed array, by open addressing, outside the JavaScript heap and past the
 * 2^24 entries of a `Map`. The rest go in `Map`s, a new one whenever the last is full.
 */
export class HashIndex implements Index {
  private slotBits = 6;
  private slots = new Int32Array(SLOT_WORDS << this.slotBits);
  private used = 0;
  private readonly maps: Map<Key, number>[] = [new Map()];

  get(key: Key): number | undefined {
    if (!isPackable(key)) return this.mapFor(key).get(key);
    const entry = this.slots[this.slotFor(key | 0, highBits(key)) + ENTRY];
    return entry > 0 ? entry - 1 : undefined;
  }

  set(key: Key, value: number): void {
    if (isPackable(key)) {
      if (this.put(key | 0, highBits(key), value + 1) && ++this.used > FULLEST * (1 << this.slotBits)) this.grow();
    } else {
      this.mapFor(key).set(key, value);
      if (this.maps[this.maps.length - 1].size === MAP_CAPACITY) this.maps.push(new Map());
    }
  }

  /** The map that holds a key, or else the last. */
  private mapFor(key: Key): Map<Key, number> {
    const { maps } = this;
    let at = 0;
    while (at < maps.length - 1 && !maps[at].has(key)) at++;
    return maps[at];
  }

  /** Where a key's slot begins, or the empty one in which it belongs. */
  private slotFor(low: number, high: number): number {
    const { slots, slotBits } = this;
    const mixed = Math.imul((low >>> RUN_BITS) ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1);
    const runStart = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - slotBits);
    for (let place = runStart + (low & (2 ** RUN_BITS - 1)); ; place += PROBE_STEP) {
      const slot = SLOT_WORDS * (place & ((1 << slotBits) - 1));
      if (slots[slot + ENTRY] === 0 || (slots[slot + LOW] === low && slots[slot + HIGH] === high)) return slot;
    }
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
    // Filling makes the system supply each page once, instead of once for a read and again for a write.
    this.slots = new Int32Array(2 * old.length).fill(0);
    this.slotBits++;
    for (let slot = 0; slot < old.length; slot += SLOT_WORDS) {
      if (old[slot + ENTRY] !== 0) this.put(old[slot + LOW], old[slot + HIGH], old[slot + ENTRY]);
    }
  }
}
