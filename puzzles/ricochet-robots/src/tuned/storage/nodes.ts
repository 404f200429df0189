// Every state that the search has kept, in flat arrays that threads can share.

import type { Arena } from "./arena.ts";
import {
  depthAt,
  FINISHES,
  hashAt,
  isSameState,
  NO_NODE,
  type Node,
  PENDING,
  pendingMoves,
  RECORD,
  stampFor,
  TOKENS_0_1,
  writeState,
} from "./record.ts";
import type { State } from "./state.ts";

/** A record, two slots and a place in the frontier. */
const WORDS_PER_NODE = RECORD + 3;

/** Threads take node numbers in blocks, so that they seldom touch the same counter or cache line. */
const SHARED_BLOCK = 128;

/** The nodes whose slots are fetched together when they move to larger arrays. */
const COPY_BATCH = 64;

export interface NodeArrays {
  /** A power of two. */
  readonly capacity: number;
  readonly records: Int32Array;
  /** A hash table. A slot holds a node's number, and above it some bits of its hash, which spare most comparisons. */
  readonly slots: Int32Array;
  /** The nodes that one pass starts from. */
  readonly frontier: Int32Array;
  /** One word: the first number that no thread has taken. */
  readonly taken: Int32Array;
  readonly isShared: boolean;
}

export function nodeWords(capacity: number): number {
  return WORDS_PER_NODE * capacity + 1;
}

export function allocateNodes(arena: Arena, capacity: number, isShared: boolean): NodeArrays {
  const words = arena.allocate(nodeWords(capacity));
  return {
    capacity,
    records: words.subarray(0, RECORD * capacity),
    slots: words.subarray(RECORD * capacity, (RECORD + 2) * capacity).fill(0),
    frontier: words.subarray((RECORD + 2) * capacity, WORDS_PER_NODE * capacity),
    taken: words.subarray(WORDS_PER_NODE * capacity).fill(1),
    isShared,
  };
}

/** One thread's view of the nodes. */
export class Nodes {
  readonly arrays: NodeArrays;
  readonly records: Int32Array;
  /** Keeps the compiler from dropping reads that only warm the cache. */
  fetched = 0;
  readonly #slots: Int32Array;
  readonly #numberBits: number;
  // The numbers that this thread may use. Arrays that are not shared are all one block.
  #nextFree = 1;
  #blockEnd = 0;

  constructor(arrays: NodeArrays) {
    this.arrays = arrays;
    this.records = arrays.records;
    this.#slots = arrays.slots;
    this.#numberBits = 31 - Math.clz32(arrays.capacity);
    if (!arrays.isShared) this.#blockEnd = arrays.capacity;
  }

  /** One more than the highest node. Threads leave a few numbers below it unused, with records of zeros. */
  get end(): number {
    const { taken, capacity, isShared } = this.arrays;
    return isShared ? Math.min(taken[0], capacity) : this.#nextFree;
  }

  /** A part of the frontier as a stack, with its records on their way into the cache. */
  fromFrontier(start: number, end: number): Node[] {
    const { frontier } = this.arrays;
    const stack: Node[] = [];
    let fetched = 0;
    for (let place = end - 1; place >= start; place--) {
      stack.push(frontier[place]);
      fetched ^= this.records[RECORD * frontier[place]];
    }
    this.fetched = fetched;
    return stack;
  }

  /** Makes sure that the next `add` has a number to use. False when the arrays are full. */
  reserve(): boolean {
    return this.#nextFree < this.#blockEnd || (this.arrays.isShared && this.#takeBlock());
  }

  #takeBlock(): boolean {
    this.#nextFree = Atomics.add(this.arrays.taken, 0, SHARED_BLOCK);
    this.#blockEnd = Math.min(this.#nextFree + SHARED_BLOCK, this.arrays.capacity);
    this.records.fill(0, RECORD * this.#nextFree, RECORD * this.#blockEnd);
    return this.#nextFree < this.#blockEnd;
  }

  /**
   * Reads what `add` will read for a batch of records. Each is a miss of the cache, and in a loop with no decisions to
   * make the processor waits for many of them at once.
   */
  prefetch(batch: Int32Array, end: number): void {
    const { records } = this;
    const slots = this.#slots;
    const numberBits = this.#numberBits;
    this.#prefetchSlots(batch, 0, end);
    let { fetched } = this;
    for (let at = 0; at < end; at += RECORD) {
      const hash = hashAt(batch, at);
      const node = slots[this.#firstSlot(hash)] ^ (hash << numberBits);
      // All ones if the slot's tag matches, and else zero, which reads the first record instead.
      const ifTagMatches = ((node >>> numberBits) - 1) >> 31;
      fetched ^= records[RECORD * (node & ifTagMatches)];
    }
    this.fetched = fetched;
  }

  #prefetchSlots(batch: Int32Array, start: number, end: number): void {
    const slots = this.#slots;
    let fetched = 0;
    for (let at = start; at < end; at += RECORD) fetched ^= slots[this.#firstSlot(hashAt(batch, at))];
    this.fetched = fetched;
  }

  /** Keeps a copy of a record and returns its node, or `NO_NODE` if its state was kept before. */
  add(batch: Int32Array, at: number): Node {
    const { records } = this;
    const slots = this.#slots;
    const numberBits = this.#numberBits;
    const hash = hashAt(batch, at);
    const tag = hash << numberBits;
    for (let slot = this.#firstSlot(hash); ; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] === 0) {
        // The record is written before its number is published, so no thread can see half of it.
        const free = RECORD * this.#nextFree;
        for (let word = 0; word < RECORD; word++) records[free + word] = batch[at + word];
        if (this.#claim(slot, tag | this.#nextFree)) return this.#nextFree++;
        records.fill(0, free, free + RECORD);
      }
      const node = slots[slot] ^ tag;
      if (node >>> numberBits === 0 && isSameState(records, RECORD * node, batch, at)) return NO_NODE;
    }
  }

  /** The node of a state, or `NO_NODE`. */
  find(state: State): Node {
    const slots = this.#slots;
    const record = new Int32Array(RECORD);
    writeState(record, 0, state, 0);
    for (let slot = this.#firstSlot(hashAt(record, 0)); slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const node = slots[slot] & (this.arrays.capacity - 1);
      if (isSameState(this.records, RECORD * node, record, 0)) return node;
    }
    return NO_NODE;
  }

  /** The nodes from which one move finishes. */
  finishing(): Node[] {
    const { records, end } = this;
    const nodes: Node[] = [];
    for (let node = 1; node < end; node++) if (records[RECORD * node + PENDING] === FINISHES) nodes.push(node);
    return nodes;
  }

  #firstSlot(hash: number): number {
    return hash >>> (31 - this.#numberBits);
  }

  /** Fills an empty slot, unless another thread has just done so. */
  #claim(slot: number, entry: number): boolean {
    if (this.arrays.isShared) return Atomics.compareExchange(this.#slots, slot, 0, entry) === 0;
    this.#slots[slot] = entry;
    return true;
  }

  /** Leaves the numbers below `first` to the nodes that will be copied. */
  numberFrom(first: Node): void {
    this.arrays.taken[0] = first;
    this.#nextFree = first;
  }

  /** Takes over a run of nodes from the records of smaller arrays. They are all different, so none is compared. */
  copyFrom(smaller: Int32Array, start: Node, end: Node): void {
    const { records } = this;
    const slots = this.#slots;
    const numberBits = this.#numberBits;
    records.set(smaller.subarray(RECORD * start, RECORD * end), RECORD * start);
    for (let node = Math.max(start, 1); node < end; node++) {
      if (node % COPY_BATCH === 0)
        this.#prefetchSlots(records, RECORD * node, RECORD * Math.min(node + COPY_BATCH, end));
      const isUnused = records[RECORD * node + TOKENS_0_1] === 0;
      if (isUnused) continue;
      const hash = hashAt(records, RECORD * node);
      let slot = this.#firstSlot(hash);
      while (slots[slot] !== 0 || !this.#claim(slot, (hash << numberBits) | node))
        slot = (slot + 1) & (slots.length - 1);
    }
  }

  /** Lists the nodes with moves that the pass for `limit` has yet to try, deepest first, and returns how many. */
  listFrontier(limit: number): number {
    const { records, end } = this;
    const { frontier } = this.arrays;
    const stamp = stampFor(limit);
    const places = new Int32Array(limit + 2);
    for (let node = 1, at = RECORD; node < end; node++, at += RECORD) {
      if (isDue(records[at + PENDING], stamp)) places[limit - depthAt(records, at) + 1]++;
    }
    for (let rank = 1; rank < places.length; rank++) places[rank] += places[rank - 1];
    for (let node = 1, at = RECORD; node < end; node++, at += RECORD) {
      if (isDue(records[at + PENDING], stamp)) frontier[places[limit - depthAt(records, at)]++] = node;
    }
    return places[limit + 1];
  }
}

function isDue(pending: number, stamp: number): boolean {
  return pendingMoves(pending) !== 0 && (pending & stamp) === 0;
}
