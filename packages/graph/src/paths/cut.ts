import type { Slot } from "./plan.ts";

/**
 * One end of a strand, as `mate << 2 | flow`. The mate is the slot of the strand's other end, or the `terminal`. The
 * flow says which way the path must run here, once the strand has passed a one-way edge. An unused slot holds 0.
 */
export type End = number;

export const UNUSED = 0;

/** Flows. At the cut, `INWARD` is towards the nodes still to do; at the node being done, it is towards that node. */
export const EITHER_WAY = 0;
export const INWARD = 1;
export const OUTWARD = 2;
const BOTH_WAYS = INWARD | OUTWARD;

export const endOf = (mate: Slot, flow: number): End => (mate << 2) | flow;
export const mateOf = (end: End): Slot => end >> 2;
const flowOf = (end: End): number => end & 3;
const reversed = (flow: number): number => ((flow << 1) | (flow >> 1)) & 3;

/** Whether a path can come in by one of these ends and go on by the other. */
export const canJoin = (one: End, other: End): boolean => (flowOf(one) | reversed(flowOf(other))) !== BOTH_WAYS;

/** One state of a sweep, being read or changed: an `End` for each slot, packed into as few words as will hold them. */
export class Cut {
  readonly words: Int32Array;
  /** The mate of a strand that runs to the path's first or last node. */
  readonly terminal: Slot;
  readonly #wordOf: Int32Array;
  readonly #shiftOf: Int32Array;
  readonly #mask: number;
  /** With no one-way edges every flow is `EITHER_WAY`, and takes no room. */
  readonly #droppedBits: number;

  constructor(width: number, hasFlows: boolean) {
    this.terminal = width + 1;
    this.#droppedBits = hasFlows ? 0 : 2;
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

  /** Makes one strand of two that meet at a node: their far ends become each other's mates. */
  join(one: End, other: End): void {
    const flow = flowOf(one) | reversed(flowOf(other));
    if (mateOf(other) !== this.terminal) this.set(mateOf(other), endOf(mateOf(one), flow));
    if (mateOf(one) !== this.terminal) this.set(mateOf(one), endOf(mateOf(other), reversed(flow)));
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
