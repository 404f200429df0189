import type { Effort } from "./effort.ts";
import { type Arc, NONE } from "./mixed-graph.ts";

/** A list of arcs in a `History`, known by its last entry. The empty list is -1. */
export type Trail = number;

const BYTES_PER_ENTRY = 12;

/**
 * The edges that each state of a sweep has chosen, as linked lists that share their beginnings. Most states die without
 * descendants, so collecting the garbage keeps this to a few entries for each living state, however long the sweep.
 */
export class History {
  #arcs = new Int32Array(0);
  #earlier = new Int32Array(0);
  #size = 0;
  #sizeAfterCollection = 0;
  readonly #effort: Effort;

  constructor(effort: Effort) {
    this.#effort = effort;
  }

  /** The trail with one more arc; -1 adds nothing. */
  extend(trail: Trail, arc: Arc): Trail {
    if (arc === NONE) return trail;
    if (this.#size === this.#arcs.length) this.#grow();
    this.#arcs[this.#size] = arc;
    this.#earlier[this.#size] = trail;
    return this.#size++;
  }

  arcsOf(trail: Trail): Arc[] {
    const arcs: Arc[] = [];
    for (let entry = trail; entry !== NONE; entry = this.#earlier[entry]) arcs.push(this.#arcs[entry]);
    return arcs;
  }

  /** True once enough has been added to pay for a collection. */
  get isUntidy(): boolean {
    return this.#size > 3 * this.#sizeAfterCollection + 50_000;
  }

  /** Forgets all but these trails, and renumbers them in place. An entry only ever points to an older one. */
  keepOnly(trails: Int32Array): void {
    const arcs = this.#arcs;
    const earlier = this.#earlier;
    // Shifted by one, so that the empty trail has a place too: first a mark, and then the entry's new number plus one.
    const moved = new Int32Array(this.#size + 1);
    for (let index = 0; index < trails.length; index++) moved[trails[index] + 1] = 1;
    for (let entry = this.#size - 1; entry >= 0; entry--) moved[earlier[entry] + 1] |= moved[entry + 1];
    moved[0] = 0;

    let kept = 0;
    for (let entry = 0; entry < this.#size; entry++) {
      if (moved[entry + 1] === 0) continue;
      arcs[kept] = arcs[entry];
      earlier[kept] = moved[earlier[entry] + 1] - 1;
      moved[entry + 1] = ++kept;
    }
    for (let index = 0; index < trails.length; index++) trails[index] = moved[trails[index] + 1] - 1;
    this.#size = this.#sizeAfterCollection = kept;
  }

  #grow(): void {
    const capacity = Math.ceil(1.5 * this.#size) + 16;
    this.#effort.claim((capacity - this.#size) * BYTES_PER_ENTRY);
    const arcs = new Int32Array(capacity);
    const earlier = new Int32Array(capacity);
    arcs.set(this.#arcs);
    earlier.set(this.#earlier);
    this.#arcs = arcs;
    this.#earlier = earlier;
  }
}
