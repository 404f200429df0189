// Every state that the search has kept, in flat arrays that threads can share.

import type { Token } from "../token.ts";
import type { Memory } from "./memory.ts";

/** A state is always five tokens. This one stands for each robot that the game lacks. */
export const ABSENT: Token = 0x7fff;
export const TOKENS = 5;

/** A node's number, from 1. */
export type Node = number;
export const NO_NODE: Node = 0;

// A node's record. The first three words are six halves: the five tokens, and then the moves from the start.
const TOKENS_0_1 = 0;
const TOKENS_2_3 = 1;
const TOKEN_4_DEPTH = 2;
const PARENT = 3;
/** Bit `4 * robot + side` is set while that move from this node has yet to be followed. */
const PENDING = 4;
const RECORD = 5;

/** A record, two slots and a place in the agenda. */
export const WORDS_PER_NODE = RECORD + 3;

/** Threads take node numbers in blocks, so that they seldom touch the same counter or cache line. */
const SHARED_BLOCK = 64;

export interface NodeArrays {
  /** A power of two. */
  readonly capacity: number;
  readonly records: Int32Array;
  /** A hash table. A slot holds a node's number, and above it some bits of its hash, which spare most comparisons. */
  readonly slots: Int32Array;
  /** The nodes that one pass starts from. */
  readonly agenda: Int32Array;
  /** One word: the first number that no thread has taken. */
  readonly taken: Int32Array;
  readonly isShared: boolean;
}

export function allocateNodes(memory: Memory, capacity: number, isShared: boolean): NodeArrays {
  const words = memory.allocate(WORDS_PER_NODE * capacity + 1, isShared);
  return {
    capacity,
    records: words.subarray(0, RECORD * capacity),
    slots: words.subarray(RECORD * capacity, (RECORD + 2) * capacity).fill(0),
    agenda: words.subarray((RECORD + 2) * capacity, WORDS_PER_NODE * capacity),
    taken: words.subarray(WORDS_PER_NODE * capacity).fill(1),
    isShared,
  };
}

function hashOf(tokens01: number, tokens23: number, token4: number): number {
  const mixed = Math.imul(tokens01, 0x9e3779b1) ^ Math.imul(tokens23 ^ (token4 << 8), 0x85ebca6b) ^ token4;
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
}

/** One thread's view of the nodes. */
export class Nodes {
  readonly arrays: NodeArrays;
  private readonly records: Int32Array;
  private readonly slots: Int32Array;
  private readonly numberBits: number;
  private nextFree = 0;
  private blockEnd = 0;

  constructor(arrays: NodeArrays) {
    this.arrays = arrays;
    this.records = arrays.records;
    this.slots = arrays.slots;
    this.numberBits = 31 - Math.clz32(arrays.capacity);
  }

  /** One more than the highest node. Threads leave a few numbers below it unused, with records of zeros. */
  get end(): number {
    return Math.min(this.arrays.taken[0], this.arrays.capacity);
  }

  depth(node: Node): number {
    return this.records[RECORD * node + TOKEN_4_DEPTH] >> 16;
  }

  parent(node: Node): Node {
    return this.records[RECORD * node + PARENT];
  }

  pending(node: Node): number {
    return this.records[RECORD * node + PENDING];
  }

  setPending(node: Node, moves: number): void {
    this.records[RECORD * node + PENDING] = moves;
  }

  readTokens(node: Node, tokens: Int32Array): void {
    const { records } = this;
    const at = RECORD * node;
    tokens[0] = records[at + TOKENS_0_1] & 0xffff;
    tokens[1] = records[at + TOKENS_0_1] >> 16;
    tokens[2] = records[at + TOKENS_2_3] & 0xffff;
    tokens[3] = records[at + TOKENS_2_3] >> 16;
    tokens[4] = records[at + TOKEN_4_DEPTH] & 0xffff;
  }

  /** Makes sure that the next `add` has a number to use. False when the arrays are full. */
  reserve(): boolean {
    if (this.nextFree < this.blockEnd) return true;
    const { taken, capacity, isShared } = this.arrays;
    const size = isShared ? SHARED_BLOCK : 1;
    this.nextFree = isShared ? Atomics.add(taken, 0, size) : taken[0]++;
    this.blockEnd = Math.min(this.nextFree + size, capacity);
    if (isShared) this.records.fill(0, RECORD * this.nextFree, RECORD * this.blockEnd);
    return this.nextFree < this.blockEnd;
  }

  /** Keeps a state and returns its node, or `NO_NODE` if it was kept before. */
  add(tokens: Int32Array, depth: number, parent: Node, pending: number): Node {
    const { records, slots, numberBits } = this;
    const tokens01 = tokens[0] | (tokens[1] << 16);
    const tokens23 = tokens[2] | (tokens[3] << 16);
    const token4 = tokens[4];
    const hash = hashOf(tokens01, tokens23, token4);
    const tag = hash << numberBits;
    for (let slot = hash >>> (31 - numberBits); ; slot = (slot + 1) & (slots.length - 1)) {
      let entry = slots[slot];
      if (entry === 0) {
        // The record is written before its number is published, so no thread can see half of it.
        const at = RECORD * this.nextFree;
        records[at + TOKENS_0_1] = tokens01;
        records[at + TOKENS_2_3] = tokens23;
        records[at + TOKEN_4_DEPTH] = token4 | (depth << 16);
        records[at + PARENT] = parent;
        records[at + PENDING] = pending;
        if (this.arrays.isShared) entry = Atomics.compareExchange(slots, slot, 0, tag | this.nextFree);
        else slots[slot] = tag | this.nextFree;
        if (entry === 0) return this.nextFree++;
        records.fill(0, at, at + RECORD);
      }
      if ((entry ^ tag) >>> numberBits !== 0) continue;
      const at = RECORD * (entry ^ tag);
      const isSame =
        records[at + TOKENS_0_1] === tokens01 &&
        records[at + TOKENS_2_3] === tokens23 &&
        (records[at + TOKEN_4_DEPTH] & 0xffff) === token4;
      if (isSame) return NO_NODE;
    }
  }

  /** Takes over the nodes of smaller arrays, with their numbers. No other thread may be at work on either. */
  adopt(smaller: Nodes): void {
    const { records, slots, numberBits } = this;
    const { end } = smaller;
    records.set(smaller.records.subarray(0, RECORD * end));
    this.arrays.taken[0] = end;
    for (let node = 1, at = RECORD; node < end; node++, at += RECORD) {
      const isUnused = records[at + TOKENS_0_1] === 0;
      if (isUnused) continue;
      const hash = hashOf(records[at + TOKENS_0_1], records[at + TOKENS_2_3], records[at + TOKEN_4_DEPTH] & 0xffff);
      let slot = hash >>> (31 - numberBits);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = (hash << numberBits) | node;
    }
  }

  /** Lists the nodes that have moves pending, deepest first, and returns how many. None is deeper than `maxDepth`. */
  drawUpAgenda(maxDepth: number): number {
    const { end } = this;
    const { agenda } = this.arrays;
    const places = new Int32Array(maxDepth + 2);
    for (let node = 1; node < end; node++) if (this.pending(node) !== 0) places[maxDepth - this.depth(node) + 1]++;
    for (let rank = 1; rank < places.length; rank++) places[rank] += places[rank - 1];
    for (let node = 1; node < end; node++) {
      if (this.pending(node) !== 0) agenda[places[maxDepth - this.depth(node)]++] = node;
    }
    return places[maxDepth + 1];
  }
}
