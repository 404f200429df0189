import type { MemoryBudget } from "@switchback/puzzle";
import { NONE } from "../mixed-graph.ts";

/** The states of a sweep between two steps, each with its best score. A state is `words` 32-bit integers. */
export class Layer {
  size = 0;
  states = new Int32Array(0);
  scores = new Float64Array(0);
  /** For each state, the last entry of its edges in the sweep's history. */
  lastEntries = new Int32Array(0);
  /** Open addressing, at most half full. A bucket holds a state's index plus one. */
  #table = new Int32Array(0);
  readonly #words: number;
  readonly #budget: MemoryBudget;

  constructor(words: number, budget: MemoryBudget) {
    this.#words = words;
    this.#budget = budget;
    this.#resize(8);
  }

  clear(): void {
    const isFarTooLarge = this.scores.length > 1024 && this.scores.length > 16 * this.size;
    this.size = 0;
    if (isFarTooLarge) this.#resize(this.scores.length / 4);
    else this.#table.fill(0);
  }

  /** Returns the state's index if this is its best score yet, in which case the caller sets its last entry. Else -1. */
  offer(state: Int32Array, score: number): number {
    if (this.size === this.scores.length) this.#resize(2 * this.size);
    const bucket = this.#bucketOf(state, 0);
    let index = this.#table[bucket] - 1;
    if (index === NONE) {
      index = this.size++;
      this.#table[bucket] = this.size;
      for (let word = 0; word < this.#words; word++) this.states[index * this.#words + word] = state[word];
    } else if (score <= this.scores[index]) {
      return NONE;
    }
    this.scores[index] = score;
    return index;
  }

  /** Drops states from a finished layer. It takes no more offers until it is cleared. */
  retain(isWanted: (index: number) => boolean): void {
    const words = this.#words;
    let kept = 0;
    for (let index = 0; index < this.size; index++) {
      if (!isWanted(index)) continue;
      for (let word = 0; word < words; word++) this.states[kept * words + word] = this.states[index * words + word];
      this.scores[kept] = this.scores[index];
      this.lastEntries[kept++] = this.lastEntries[index];
    }
    this.size = kept;
  }

  /** The bucket that holds the state at `offset` in `source`, or the empty one where it belongs. */
  #bucketOf(source: Int32Array, offset: number): number {
    const words = this.#words;
    const table = this.#table;
    const states = this.states;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ source[offset + word], 0x9e3779b1);
    }
    const mask = table.length - 1;
    for (let bucket = hash >>> Math.clz32(mask); ; bucket = (bucket + 1) & mask) {
      if (table[bucket] === 0) return bucket;
      const start = (table[bucket] - 1) * words;
      let word = 0;
      while (word < words && states[start + word] === source[offset + word]) word++;
      if (word === words) return bucket;
    }
  }

  #resize(capacity: number): void {
    const { size, states, scores, lastEntries } = this;
    const bytesPerState = 4 * this.#words + 8 + 4 + 2 * 4;
    this.#budget.claim(capacity * bytesPerState);
    this.states = new Int32Array(capacity * this.#words);
    this.scores = new Float64Array(capacity);
    this.lastEntries = new Int32Array(capacity);
    this.#table = new Int32Array(2 * capacity);
    this.states.set(states.subarray(0, size * this.#words));
    this.scores.set(scores.subarray(0, size));
    this.lastEntries.set(lastEntries.subarray(0, size));
    for (let index = 0; index < size; index++) {
      this.#table[this.#bucketOf(this.states, index * this.#words)] = index + 1;
    }
    this.#budget.release(scores.length * bytesPerState);
  }
}
