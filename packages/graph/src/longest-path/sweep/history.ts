import type { MemoryBudget } from "@switchback/puzzle";
import { type Arc, NONE } from "../mixed-graph.ts";

/** A place in a `History`. It stands for the list of arcs that ends there, and -1 for the empty list. */
export type Entry = number;

const FIRST_CAPACITY = 16;

/**
 * The edges that each state of a sweep has chosen, as linked lists that share their beginnings. Most states have no
 * descendants, so collecting the garbage keeps this to a few entries for each live state, however long the sweep.
 */
export class History {
  #arcs: Int32Array = new Int32Array(0);
  #earlier: Int32Array = new Int32Array(0);
  #size = 0;
  #sizeAfterCollection = 0;
  readonly #budget: MemoryBudget;

  constructor(budget: MemoryBudget) {
    this.#budget = budget;
  }

  /** The list with one more arc; -1 adds nothing. */
  extend(lastEntry: Entry, arc: Arc): Entry {
    if (arc === NONE) return lastEntry;
    if (this.#size === this.#arcs.length) {
      this.#arcs = this.#budget.enlarged(this.#arcs, FIRST_CAPACITY);
      this.#earlier = this.#budget.enlarged(this.#earlier, FIRST_CAPACITY);
    }
    this.#arcs[this.#size] = arc;
    this.#earlier[this.#size] = lastEntry;
    return this.#size++;
  }

  arcsOf(lastEntry: Entry): Arc[] {
    const arcs: Arc[] = [];
    for (let entry = lastEntry; entry !== NONE; entry = this.#earlier[entry]) arcs.push(this.#arcs[entry]);
    return arcs;
  }

  /** True once enough has been added to pay for a collection. */
  get needsCollection(): boolean {
    return this.#size > 3 * this.#sizeAfterCollection + 50_000;
  }

  /**
   * Mark and compact: keeps only these lists, and renumbers them in place. An entry only ever points to an older one.
   */
  keepOnly(lastEntries: Int32Array): void {
    const arcs = this.#arcs;
    const earlier = this.#earlier;
    // Shifted by one, so that the empty list has a place too: first a mark, and then the entry's new number plus one.
    const moved = this.#budget.scoped(() => this.#budget.integers(this.#size + 1));
    for (let index = 0; index < lastEntries.length; index++) moved[lastEntries[index] + 1] = 1;
    for (let entry = this.#size - 1; entry >= 0; entry--) moved[earlier[entry] + 1] |= moved[entry + 1];
    moved[0] = 0;

    let kept = 0;
    for (let entry = 0; entry < this.#size; entry++) {
      if (moved[entry + 1] === 0) continue;
      arcs[kept] = arcs[entry];
      earlier[kept] = moved[earlier[entry] + 1] - 1;
      moved[entry + 1] = ++kept;
    }
    for (let index = 0; index < lastEntries.length; index++) lastEntries[index] = moved[lastEntries[index] + 1] - 1;
    this.#size = this.#sizeAfterCollection = kept;
  }
}
