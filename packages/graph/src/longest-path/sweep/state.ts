import type { Slot } from "./schedule.ts";

/**
 * One end of a fragment, as `mate << 2 | direction`. The mate is the slot of the fragment's other end, or the
 * `terminal`. The direction says which way the path must run here, once the fragment has passed a one-way edge. An
 * unused slot holds 0.
 */
export type End = number;

export const UNUSED = 0;

/**
 * Directions. At the cut, `INWARD` is towards the nodes still to do; at the node being done, it is towards that node.
 */
export const EITHER_WAY = 0;
export const INWARD = 1;
export const OUTWARD = 2;
const BOTH_WAYS = INWARD | OUTWARD;

export const endOf = (mate: Slot, direction: number): End => (mate << 2) | direction;
export const mateOf = (end: End): Slot => end >> 2;
const directionOf = (end: End): number => end & 3;
const reversed = (direction: number): number => ((direction << 1) | (direction >> 1)) & 3;

/** Whether a path can come in by one of these ends and go on by the other. */
export const canJoin = (one: End, other: End): boolean =>
  (directionOf(one) | reversed(directionOf(other))) !== BOTH_WAYS;

/** One state of a sweep, being read or changed: an `End` for each slot, packed into as few words as will hold them. */
export class State {
  readonly words: Int32Array;
  /** The mate of a fragment that runs to the path's first or last node. */
  readonly terminal: Slot;
  readonly #wordOf: Int32Array;
  readonly #shiftOf: Int32Array;
  readonly #mask: number;
  /** With no one-way edges every direction is `EITHER_WAY`, and takes no room. */
  readonly #droppedBits: number;

  constructor(width: number, isDirected: boolean) {
    this.terminal = width + 1;
    this.#droppedBits = isDirected ? 0 : 2;
    const bits = 32 - Math.clz32(endOf(this.terminal, BOTH_WAYS)) - this.#droppedBits;
    const perWord = Math.floor(32 / bits);
    this.#mask = (1 << bits) - 1;
    this.#wordOf = new Int32Array(width + 1).map((_, slot) => Math.floor((slot - 1) / perWord));
    this.#shiftOf = new Int32Array(width + 1).map((_, slot) => ((slot - 1) % perWord) * bits);
    this.words = new Int32Array(Math.ceil(width / perWord));
  }

  /** Becomes a copy of one of the states in an array. */
  load(states: Int32Array, index: number): void {
    const { words } = this;
    for (let word = 0; word < words.length; word++) words[word] = states[index * words.length + word];
  }

  at(slot: Slot): End {
    return ((this.words[this.#wordOf[slot]] >>> this.#shiftOf[slot]) & this.#mask) << this.#droppedBits;
  }

  set(slot: Slot, end: End): void {
    const word = this.#wordOf[slot];
    const shift = this.#shiftOf[slot];
    this.words[word] = (this.words[word] & ~(this.#mask << shift)) | ((end >> this.#droppedBits) << shift);
  }

  /** Makes one fragment of two that meet at a node: their far ends become each other's mates. */
  join(one: End, other: End): void {
    const direction = directionOf(one) | reversed(directionOf(other));
    if (mateOf(other) !== this.terminal) this.set(mateOf(other), endOf(mateOf(one), direction));
    if (mateOf(one) !== this.terminal) this.set(mateOf(one), endOf(mateOf(other), reversed(direction)));
  }

  countUsed(): number {
    let count = 0;
    for (let word = 0; word < this.words.length; word++) {
      for (let rest = this.words[word]; rest !== 0; rest >>>= 32 - Math.clz32(this.#mask)) {
        if ((rest & this.#mask) !== 0) count++;
      }
    }
    return count;
  }
}
