import { integers } from "./typed-arrays.ts";

// A slot is three words: the key's low 32 bits, its high bits, and its entry, which is 0 in an empty slot.
const LOW = 0;
const HIGH = 1;
const ENTRY = 2;
const SLOT_WORDS = 3;
const MOST_LOAD = 0.6;

const highBits = (key: number): number => ((key | 0) === key ? key >> 31 : Math.floor(key / 2 ** 32) | 0);

/** A hash table from safe integers to entries above 0, in one typed array of a fixed size, by linear probing. */
export class IntegerTable {
  readonly slotBits: number;
  readonly #slots: Int32Array;
  #room: number;

  constructor(slotBits: number) {
    this.slotBits = slotBits;
    this.#slots = integers(SLOT_WORDS << slotBits);
    this.#room = Math.floor(MOST_LOAD * (1 << slotBits));
  }

  /** Beyond this point, probing gets slow. */
  get isFull(): boolean {
    return this.#room <= 0;
  }

  /** The key's entry, or 0. */
  get(key: number): number {
    return this.#slots[this.#slotFor(key | 0, highBits(key)) + ENTRY];
  }

  /** Tells whether the key is new. */
  set(key: number, entry: number): boolean {
    const slots = this.#slots;
    const high = highBits(key);
    const slot = this.#slotFor(key | 0, high);
    const isNew = slots[slot + ENTRY] === 0;
    slots[slot + LOW] = key;
    slots[slot + HIGH] = high;
    slots[slot + ENTRY] = entry;
    if (isNew) this.#room--;
    return isNew;
  }

  /** Slots go by a hash's top bits, so copying to a larger table reads and writes memory in order. */
  forEach(visit: (key: number, entry: number) => void): void {
    const slots = this.#slots;
    for (let slot = 0; slot < slots.length; slot += SLOT_WORDS) {
      if (slots[slot + ENTRY] !== 0)
        visit(slots[slot + HIGH] * 2 ** 32 + (slots[slot + LOW] >>> 0), slots[slot + ENTRY]);
    }
  }

  /** Where a key's slot begins, or the empty one in which it belongs. */
  #slotFor(low: number, high: number): number {
    const slots = this.#slots;
    const mixed = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1);
    let slot = SLOT_WORDS * (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - this.slotBits));
    while (slots[slot + ENTRY] !== 0 && (slots[slot + LOW] !== low || slots[slot + HIGH] !== high)) {
      slot += SLOT_WORDS;
      if (slot === slots.length) slot = 0;
    }
    return slot;
  }
}
