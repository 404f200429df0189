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

/** States, each with the length of the fragments behind it. */
interface List {
  states: Int32Array;
  lengths: Float64Array;
}

const MAX_WIDTH = 8;
const TERMINAL = MAX_WIDTH + 1;
/** The ways to pair up some of eight slots, with at most two terminals. */
const MAX_STATES = 4748;
const MAX_TABLE_BITS = 15;

/** The lowest bit of each slot. A terminal has no slot, so whatever is written there vanishes. */
const UNITS = Int32Array.of(0, 1, 1 << 4, 1 << 8, 1 << 12, 1 << 16, 1 << 20, 1 << 24, 1 << 28, 0);

// Allocating these would take longer than a whole sweep. Nothing in them outlives one.
const LAYER = listOf(MAX_STATES);
/** A state is offered at most once for each closing slot and once for none; and each old state joins at most once. */
const OFFERS = listOf((MAX_WIDTH + 2) * MAX_STATES);
const TABLE = new Uint16Array(1 << MAX_TABLE_BITS);

export function narrowLength({ graph, from, to }: Query, meter: Meter): number | undefined | "too wide" {
  const order = narrowOrder(graph, from, MAX_WIDTH);
  if (order === undefined) return "too wide";
  const { steps, width } = scheduleSweep(graph, order);
  meter.noteCut(width);

  LAYER.states[0] = LAYER.lengths[0] = 0;
  let size = 1;
  for (const step of steps) {
    meter.addStates(size);
    if (meter.isReportDue) reportAside(size, meter);
    size = keepLongest(offerSuccessors(size, step, step.node === from || step.node === to));
  }
  return size === 0 ? undefined : LAYER.lengths[0];
}

/** The user's callback may start another sweep, so the layer is kept in a copy while it runs. */
function reportAside(size: number, meter: Meter): void {
  const states = LAYER.states.slice(0, size);
  const lengths = LAYER.lengths.slice(0, size);
  meter.report();
  LAYER.states.set(states);
  LAYER.lengths.set(lengths);
}

/** Lists in `OFFERS` every way to do a node from each state of `LAYER`, and returns how many there are. */
function offerSuccessors(size: number, { closing, opening }: Step, isTerminal: boolean): number {
  const { states, lengths } = LAYER;
  const { states: nextStates, lengths: nextLengths } = OFFERS;
  let closingBits = 0;
  for (const slot of closing) closingBits |= Math.imul(UNITS[slot], 0xf);

  let count = 0;
  for (let index = 0; index < size; index++) {
    const length = lengths[index];
    const arriving = states[index] & closingBits;
    const rest = states[index] ^ arriving;
    if (arriving === 0 && !isTerminal) {
      // Nothing arrives: leave the node out, or start a fragment along two new edges.
      nextStates[count] = rest;
      nextLengths[count++] = length;
      for (let one = 1; one < opening.length; one++) {
        for (let other = 0; other < one; other++) {
          nextStates[count] = paired(rest, opening[one].slot, opening[other].slot);
          nextLengths[count++] = length + opening[one].weight + opening[other].weight;
        }
      }
      continue;
    }
    const shift = highestShift(arriving);
    const mate = isTerminal ? TERMINAL : (arriving >> shift) & 0xf;
    const others = isTerminal ? arriving : arriving & ~(0xf << shift);
    if (others === 0) {
      // One fragment arrives, and goes on along a new edge.
      for (let one = 0; one < opening.length; one++) {
        nextStates[count] = paired(rest, mate, opening[one].slot);
        nextLengths[count++] = length + opening[one].weight;
      }
      continue;
    }
    // Two fragments become one, unless there is a third or they are one already.
    const otherShift = highestShift(others);
    if ((others & ~(0xf << otherShift)) !== 0 || (UNITS[mate] & closingBits) !== 0) continue;
    nextStates[count] = paired(rest, mate, (others >> otherShift) & 0xf);
    nextLengths[count++] = length;
  }
  return count;
}

/** Refills `LAYER` with the longest offer for each state, and returns its size. A bucket holds an index plus one. */
function keepLongest(count: number): number {
  const { states, lengths } = LAYER;
  const { states: offeredStates, lengths: offeredLengths } = OFFERS;
  const bits = Math.min(MAX_TABLE_BITS, 36 - Math.clz32(count));
  const table = TABLE.fill(0, 0, 1 << bits);
  let size = 0;
  for (let offer = 0; offer < count; offer++) {
    const state = offeredStates[offer];
    const length = offeredLengths[offer];
    let bucket = Math.imul(state, 0x9e3779b1) >>> (32 - bits);
    let index = table[bucket] - 1;
    while (index >= 0 && states[index] !== state) {
      bucket = (bucket + 1) & ((1 << bits) - 1);
      index = table[bucket] - 1;
    }
    if (index < 0) {
      states[size] = state;
      lengths[size++] = length;
      table[bucket] = size;
    } else if (length > lengths[index]) {
      lengths[index] = length;
    }
  }
  return size;
}

/** Where the highest used slot starts. */
function highestShift(state: State): number {
  return (31 - Math.clz32(state)) & ~3;
}

/** Makes two slots the two ends of one fragment. */
function paired(state: State, one: Slot, other: Slot): State {
  const oneUnit = UNITS[one];
  const otherUnit = UNITS[other];
  return (state & ~Math.imul(oneUnit | otherUnit, 0xf)) | Math.imul(oneUnit, other) | Math.imul(otherUnit, one);
}

function listOf(capacity: number): List {
  return { states: new Int32Array(capacity), lengths: new Float64Array(capacity) };
}
