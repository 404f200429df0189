// The programme of sweep.ts, cut down for two-way graphs whose cuts have at most eight edges. A state is then one 32-bit
// integer, and a layer fits in the processor's first cache. It finds the length alone.
//
//   bits    31-28  27-24  ...  7-4  3-0
//   slot      8      7    ...   2    1      each holds its mate's slot, TERMINAL, or 0 if its edge is not used

import type { Effort } from "./effort.ts";
import type { Trip } from "./mixed-graph.ts";
import { greedyOrder } from "./order.ts";
import { planSweep, type Slot, type Step } from "./plan.ts";

type State = number;

const MAX_WIDTH = 8;
const UNUSED = 0;
const TERMINAL = MAX_WIDTH + 1;

/** The lowest bit of each slot. A terminal has no slot, so whatever is written there vanishes. */
const UNITS = Int32Array.from({ length: 16 }, (_, slot) => (slot >= 1 && slot <= MAX_WIDTH ? 16 ** (slot - 1) : 0));

/** Eight slots can be paired up, with at most two terminals, in 4,748 ways. */
const TABLE_BITS = 13;
const TABLE_SIZE = 1 << TABLE_BITS;

/** The longest length for each state, in a list that is indexed by an open-addressing hash table. */
class Layer {
  readonly states = new Int32Array(TABLE_SIZE);
  readonly lengths = new Float64Array(TABLE_SIZE);
  size = 0;
  /** Places in the list, counted on from `#base`. Raising the base empties the table without a write. */
  readonly #table = new Int32Array(TABLE_SIZE);
  #base = 1;

  clear(): void {
    this.#base += this.size;
    this.size = 0;
    if (this.#base < 2 ** 29) return;
    this.#table.fill(0);
    this.#base = 1;
  }

  offer(state: State, length: number): void {
    for (let bucket = Math.imul(state, 0x9e3779b1) >>> (32 - TABLE_BITS); ; bucket = (bucket + 1) & (TABLE_SIZE - 1)) {
      const index = this.#table[bucket] - this.#base;
      if (index < 0) {
        this.#table[bucket] = this.#base + this.size;
        this.states[this.size] = state;
        this.lengths[this.size++] = length;
        return;
      }
      if (this.states[index] === state) {
        if (length > this.lengths[index]) this.lengths[index] = length;
        return;
      }
    }
  }
}

/** Allocating these would take longer than a whole sweep. They are cleared before each use. */
const LAYERS = [new Layer(), new Layer()];

export function narrowLength({ graph, from, to }: Trip, effort: Effort): number | undefined | "too wide" {
  const order = greedyOrder(graph, from, MAX_WIDTH);
  if (order === undefined) return "too wide";
  const { steps, width } = planSweep(graph, order);
  effort.noteCut(width);

  let longest = -Infinity;
  LAYERS[0].clear();
  LAYERS[0].offer(0, 0);
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index];
    const layer = LAYERS[index & 1];
    longest = Math.max(longest, advance(layer, LAYERS[~index & 1], step, step.node === from || step.node === to));
    effort.countStates(layer.size);
  }
  return longest === -Infinity ? undefined : longest;
}

/** Fills the next layer. Returns the length of the longest path that this step completes. */
function advance(layer: Layer, next: Layer, { closing, opening }: Step, isTerminal: boolean): number {
  let closingBits = 0;
  for (const slot of closing) closingBits |= bitsOf(slot);
  let longest = -Infinity;
  next.clear();
  for (let index = 0; index < layer.size; index++) {
    const length = layer.lengths[index];
    const arriving = layer.states[index] & closingBits;
    const rest = layer.states[index] ^ arriving;
    if (arriving === 0 && !isTerminal) {
      next.offer(rest, length);
      for (let one = 1; one < opening.length; one++) {
        for (let other = 0; other < one; other++) {
          const weight = opening[one].weight + opening[other].weight;
          next.offer(paired(rest, opening[one].slot, opening[other].slot), length + weight);
        }
      }
      continue;
    }

    const first = isTerminal ? TERMINAL : highestMate(arriving);
    const others = isTerminal ? arriving : withoutHighest(arriving);
    if (others === UNUSED) {
      for (let one = 0; one < opening.length; one++) {
        next.offer(paired(rest, first, opening[one].slot), length + opening[one].weight);
      }
    } else if (withoutHighest(others) === UNUSED && (UNITS[first] & closingBits) === 0) {
      const second = highestMate(others);
      if (first !== TERMINAL || second !== TERMINAL) next.offer(paired(rest, first, second), length);
      else if (rest === 0) longest = Math.max(longest, length);
    }
  }
  return longest;
}

const bitsOf = (slot: Slot): number => Math.imul(UNITS[slot], 0xf);
const highestShift = (state: State): number => (31 - Math.clz32(state)) & ~3;
const highestMate = (state: State): Slot => state >>> highestShift(state);
const withoutHighest = (state: State): State => state & ~(0xf << highestShift(state));

/** Makes two slots the two ends of one strand. */
function paired(state: State, one: Slot, other: Slot): State {
  return (state & ~(bitsOf(one) | bitsOf(other))) | Math.imul(UNITS[one], other) | Math.imul(UNITS[other], one);
}
