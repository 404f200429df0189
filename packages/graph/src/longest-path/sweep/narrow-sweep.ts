// The algorithm of sweep.ts, specialised for two-way graphs whose cuts have at most eight edges. A state is then one
// 32-bit integer, and a layer fits in the processor's nearest caches. It finds the length alone.
//
//   bits    31-28  27-24  ...  7-4  3-0
//   slot      8      7    ...   2    1      each holds its mate's slot, TERMINAL, or 0 if its edge is not used
//
// Finishing needs no rule of its own. Once the terminals are joined, any fragment left over could only end as a loop,
// which is never allowed. So the empty state after the last step is the longest whole path.

import type { Meter } from "../meter.ts";
import type { Query } from "../mixed-graph.ts";
import { narrowOrder } from "../order/greedy-order.ts";
import { type Slot, type Step, scheduleSweep } from "./schedule.ts";

type State = number;

const SLOTS = 8;
const TERMINAL = SLOTS + 1;
/** The ways to pair up some of eight slots, with at most two terminals. */
const LAYER_CAPACITY = 4748;
const TABLE_BITS = 15;

// Allocating these would take longer than a whole sweep, and nothing in them outlives one. A function reads them into
// locals before its loop, which lets the compiler treat their addresses and lengths as constants.
/** Two layers, from places 1 and `1 + LAYER_CAPACITY`, which take turns as the current one and the next. */
const STATES = new Int32Array(1 + 2 * LAYER_CAPACITY);
const LENGTHS = new Float64Array(1 + 2 * LAYER_CAPACITY);
/** Open addressing. A bucket holds a place in the next layer, or 0. */
const TABLE = new Uint16Array(1 << TABLE_BITS);
/** The places in the current layer of the states in which no fragment arrives at the node. */
const UNTOUCHED = new Uint16Array(LAYER_CAPACITY);
/** The places in the next layer of the states in which a fragment goes on along the node's first new edge. */
const EXTENDED = new Uint16Array(LAYER_CAPACITY);

export function narrowLength({ graph, from, to }: Query, meter: Meter): number | undefined | "too wide" {
  const order = narrowOrder(graph, from, SLOTS);
  if (order === undefined) return "too wide";
  const { steps, width } = scheduleSweep(graph, order);
  meter.noteCut(width);

  const sweep = new NarrowSweep();
  for (const step of steps) {
    meter.addStates(sweep.size);
    if (meter.isReportDue) sweep.setAsideFor(() => meter.report());
    sweep.advance(step, step.node === from || step.node === to);
  }
  return sweep.longest;
}

class NarrowSweep {
  /** The places of the layer that was written last. */
  #start = 1;
  #end = 2;
  #untouchedCount = 0;
  #extendedCount = 0;

  constructor() {
    STATES[1] = LENGTHS[1] = 0;
  }

  get size(): number {
    return this.#end - this.#start;
  }

  get longest(): number | undefined {
    return this.size === 0 ? undefined : LENGTHS[this.#start];
  }

  /** The user's callback may start another sweep, so the layer is kept in a copy while it runs. */
  setAsideFor(callback: () => void): void {
    const states = STATES.slice(this.#start, this.#end);
    const lengths = LENGTHS.slice(this.#start, this.#end);
    callback();
    STATES.set(states, this.#start);
    LENGTHS.set(lengths, this.#start);
  }

  /** Only `#merge` can reach a state twice, so the rest of the next layer is written without looking anything up. */
  advance({ closing, opening }: Step, isTerminal: boolean): void {
    let closingBits = 0;
    for (const slot of closing) closingBits |= Math.imul(unitOf(slot), 0xf);
    this.#merge(closingBits, isTerminal ? TERMINAL : 0, opening.length === 0 ? 0 : opening[0].slot);
    for (let one = opening.length - 1; one >= 0; one--) {
      const { slot, weight } = opening[one];
      if (one === 0) this.#addWeight(weight);
      else this.#extendAlong(opening[0].slot, slot, weight);
      for (let other = 0; other < one; other++) {
        this.#startFragments(paired(0, slot, opening[other].slot), weight + opening[other].weight);
      }
    }
  }

  /**
   * Closes the node's old edges in every state, and keeps the longest way to each result. A single arriving fragment
   * goes on along the first new edge, two are joined, and a third or a closed loop drops the state.
   */
  #merge(closingBits: number, terminal: Slot, firstSlot: Slot): void {
    const states = STATES;
    const lengths = LENGTHS;
    const table = TABLE;
    const untouched = UNTOUCHED;
    const extended = EXTENDED;
    const end = this.#end | 0;
    const shiftOfHash = Math.max(32 - TABLE_BITS, Math.clz32(this.size) - 4);
    const mask = -1 >>> shiftOfHash;
    table.fill(0, 0, mask + 1);
    const nextStart = this.#start === 1 ? 1 + LAYER_CAPACITY : 1;
    let next = nextStart;
    let untouchedCount = 0;
    let extendedCount = 0;
    const own = terminal | 0;
    const onward = firstSlot | 0;

    for (let index = this.#start | 0; index < end; index++) {
      const arriving = states[index] & closingBits;
      let state = states[index] ^ arriving;
      let isExtended = 0;
      if ((arriving | own) === 0) {
        untouched[untouchedCount++] = index;
      } else {
        const shift = highestShift(arriving);
        const mate = own !== 0 ? own : (arriving >> shift) & 0xf;
        const others = own !== 0 ? arriving : arriving & ~(0xf << shift);
        if (others === 0) {
          if (onward === 0) continue;
          state = paired(state, mate, onward);
          isExtended = 1;
        } else {
          const otherShift = highestShift(others);
          if ((others & ~(0xf << otherShift)) !== 0 || (unitOf(mate) & closingBits) !== 0) continue;
          state = paired(state, mate, (others >> otherShift) & 0xf);
        }
      }
      let bucket = Math.imul(state, 0x9e3779b1) >>> shiftOfHash;
      let place = table[bucket];
      while (place !== 0 && states[place] !== state) {
        bucket = (bucket + 1) & mask;
        place = table[bucket];
      }
      if (place === 0) {
        extended[extendedCount] = table[bucket] = next;
        extendedCount += isExtended;
        states[next] = state;
        lengths[next++] = lengths[index];
      } else if (lengths[index] > lengths[place]) {
        lengths[place] = lengths[index];
      }
    }
    this.#start = nextStart;
    this.#end = next;
    this.#untouchedCount = untouchedCount;
    this.#extendedCount = extendedCount;
  }

  /** The extended states pay for the first new edge last, since the other edges' states are copied from them. */
  #addWeight(weight: number): void {
    const lengths = LENGTHS;
    const extended = EXTENDED;
    for (let index = this.#extendedCount - 1; index >= 0; index--) lengths[extended[index]] += weight;
  }

  /** Copies each extended state, with its fragment going on along another new edge. */
  #extendAlong(firstSlot: Slot, slot: Slot, weight: number): void {
    const states = STATES;
    const lengths = LENGTHS;
    const extended = EXTENDED;
    const shift = 4 * (firstSlot - 1);
    const count = this.#extendedCount | 0;
    const end = this.#end | 0;
    for (let index = 0; index < count; index++) {
      const state = states[extended[index]];
      states[end + index] = paired(state & ~(0xf << shift), (state >> shift) & 0xf, slot);
      lengths[end + index] = lengths[extended[index]] + weight;
    }
    this.#end += count;
  }

  /** Copies each untouched state, with a new fragment along two new edges. */
  #startFragments(fragment: State, weight: number): void {
    const states = STATES;
    const lengths = LENGTHS;
    const untouched = UNTOUCHED;
    const count = this.#untouchedCount | 0;
    const end = this.#end | 0;
    for (let index = 0; index < count; index++) {
      states[end + index] = states[untouched[index]] | fragment;
      lengths[end + index] = lengths[untouched[index]] + weight;
    }
    this.#end += count;
  }
}

/** Where the highest used slot starts. */
function highestShift(state: State): number {
  return (31 - Math.clz32(state)) & ~3;
}

/** A slot's lowest bit. It is shifted in two halves, so that the terminal's falls off the end and does not wrap round. */
function unitOf(slot: Slot): number {
  const half = (slot - 1) << 1;
  return (1 << half) << half;
}

/** Makes two slots the two ends of one fragment. */
function paired(state: State, one: Slot, other: Slot): State {
  const oneUnit = unitOf(one);
  const otherUnit = unitOf(other);
  return (state & ~Math.imul(oneUnit | otherUnit, 0xf)) | Math.imul(oneUnit, other) | Math.imul(otherUnit, one);
}
