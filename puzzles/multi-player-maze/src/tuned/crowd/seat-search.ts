// The search for an augmenting path from a source to a seat, 32 times at once.
//
// As in the `flow` rung, a place is an entrance and an exit with room for one player between them. The search makes the
// four moves of that network's residual graph, and no others:
//
//   step      from an exit to the entrance of the same or a neighbouring cell, one time later
//   pass      from the entrance of a vacant place to its exit
//   displace  from the entrance of an occupied place back to the exit that its player came from
//   undo      from the exit of an occupied place back to its entrance, which leaves the place vacant
//
// Each move is the same shift and mask for all the times of a block, so the search reaches exactly the places that it
// would reach one at a time. It expands first the blocks that are nearest to a cell with a seat.

import { lowestBit } from "@switchback/bitset";
import type { Cell } from "@switchback/grid";
import type { MemoryBudget } from "@switchback/puzzle";
import { BucketQueue, EMPTY } from "../storage/bucket-queue.ts";
import { type FreeGoals, UNREACHED, WALL } from "../storage/free-goals.ts";
import { ENTRANCES, EXITS, type Marks, SEEN, setParent } from "./marks.ts";
import { BLOCK_LENGTH, OCCUPIED, type Place, type Places, SEAT, WAITED } from "./places.ts";

/** Expanding a block costs about as much as measuring the distance of this many cells. */
const WORK_PER_BLOCK = 20;

export class SeatSearch {
  /** The blocks expanded by all searches so far. */
  states = 0;
  readonly #places: Places;
  readonly #marks: Marks;
  readonly #queue: BucketQueue;
  #words: Int32Array;
  #toSeat: Int32Array;
  #expanding = 0;

  constructor(places: Places, marks: Marks, memory: MemoryBudget) {
    this.#places = places;
    this.#marks = marks;
    this.#queue = new BucketQueue(memory);
    this.#words = places.words;
    this.#toSeat = places.toGoal;
  }

  /** Returns a seat, from which the parents in the marks lead back to the source. `seats` has the cells with seats. */
  find(source: Place, seats: FreeGoals): Place | undefined {
    const { layerLength } = this.#places;
    this.#words = this.#places.words;
    this.#toSeat = seats.distance;
    this.#queue.clear();
    this.#expanding = this.#places.block(source.cell, source.delay);
    this.#reachExits(this.#expanding, source.cell, source.delay >> 5, 1 << source.delay);
    for (let block = this.#queue.pop(); block !== EMPTY; block = this.#queue.pop()) {
      this.#expanding = block;
      this.states++;
      const layer = (block / layerLength) | 0;
      const cell = ((block - layer * layerLength) / BLOCK_LENGTH) | 0;
      seats.noteWork(cell, WORK_PER_BLOCK);
      this.#spreadWithinBlock(block);
      const seatsReached = this.#words[block + ENTRANCES] & this.#words[block + SEAT];
      if (seatsReached !== 0) return { cell, delay: 32 * layer + lowestBit(seatsReached) };
      this.#spreadToOtherBlocks(block, cell, layer);
    }
    return undefined;
  }

  /** Makes all the moves that stay in the block, until they reach nothing new. */
  #spreadWithinBlock(block: number): void {
    const words = this.#words;
    const occupied = words[block + OCCUPIED];
    let seen = words[block + SEEN];
    let fresh = words[block + ENTRANCES];
    let exits = words[block + EXITS];
    do {
      // Adding a bit to a run of ones carries to the run's end, so one sum waits through every stretch of vacant times.
      const vacant = ~occupied & (~seen | fresh);
      const passed = ((((vacant + (fresh & vacant)) | 0) ^ vacant) | fresh) & vacant;
      const displaced = (fresh & words[block + WAITED]) >>> 1;
      exits |= passed | displaced;
      const undone = exits & occupied & ~seen;
      const waitedInto = (exits << 1) & ~(seen | passed | undone);
      setParent(words, block, waitedInto | (passed & (passed << 1)), WAITED);
      setParent(words, block, undone, OCCUPIED);
      fresh = undone | waitedInto;
      seen |= passed | fresh;
      words[block + ENTRANCES] |= passed | fresh;
    } while (fresh !== 0);
    words[block + SEEN] = seen;
    words[block + EXITS] = exits;
  }

  /** Steps and displaces into the neighbours. Bits that are shifted out of a word go on in the layer before or after. */
  #spreadToOtherBlocks(block: number, cell: Cell, layer: number): void {
    const words = this.#words;
    const { toGoal, origins, layerLength } = this.#places;
    const entrances = words[block + ENTRANCES];
    const exits = words[block + EXITS];
    words[block + ENTRANCES] = words[block + EXITS] = 0;
    // Every other search tries the sides in reverse, so that the paths do not all crowd to one side.
    const reversal = 3 * (this.#marks.search & 1);
    for (let turn = 0; turn < 4; turn++) {
      const side = turn ^ reversal;
      const neighbour = cell + origins[side];
      if (toGoal[neighbour] === WALL) continue;
      const beside = block + BLOCK_LENGTH * origins[side];
      const oppositeSide = side ^ 1;
      const delayThere = 1 + toGoal[neighbour] - toGoal[cell];
      const delayBack = 2 - delayThere;
      const displaced = entrances & words[block + side];
      // A shift by 32 would do nothing, so the bits that overflow are shifted in two parts.
      const earlier = (displaced << (31 - delayBack)) << 1;
      const later = (exits >>> (31 - delayThere)) >>> 1;
      if (displaced >>> delayBack !== 0) this.#reachExits(beside, neighbour, layer, (displaced >>> delayBack) | 0);
      this.#reachEntrances(beside, neighbour, layer, exits << delayThere, oppositeSide);
      if (earlier !== 0) this.#reachExits(beside - layerLength, neighbour, layer - 1, earlier);
      if (later !== 0) this.#reachEntrances(beside + layerLength, neighbour, layer + 1, later, oppositeSide);
    }
    if ((entrances & words[block + WAITED] & 1) !== 0) this.#reachExits(block - layerLength, cell, layer - 1, 1 << 31);
    if (exits >>> 31 !== 0) this.#reachEntrances(block + layerLength, cell, layer + 1, 1, WAITED);
  }

  #reachEntrances(block: number, cell: Cell, layer: number, bits: number, parent: number): void {
    const words = this.#words;
    const fresh = bits & ~words[block + SEEN];
    if (fresh === 0) return;
    this.#enqueue(block, cell, layer);
    words[block + SEEN] |= fresh;
    words[block + ENTRANCES] |= fresh;
    setParent(words, block, fresh, parent);
  }

  /** Only one move leads to any exit, so an exit needs no mark and no parent. */
  #reachExits(block: number, cell: Cell, layer: number, bits: number): void {
    this.#enqueue(block, cell, layer);
    this.#words[block + EXITS] |= bits;
  }

  #enqueue(block: number, cell: Cell, layer: number): void {
    const words = this.#words;
    const isQueued = (words[block + ENTRANCES] | words[block + EXITS]) !== 0;
    if (isQueued) return;
    this.#marks.touch(words, block, this.#expanding);
    // A region of the maze may have no seats left, and then any order will do.
    const toSeat = this.#toSeat[cell];
    this.#queue.push(block, toSeat === UNREACHED ? layer : toSeat + layer);
  }
}
