import type { MemoryBudget } from "@switchback/puzzle";

const WORD_BYTES = Int32Array.BYTES_PER_ELEMENT;

/** Pages that have been used stay with an idle thread, so the block has only this share of the memory limit. */
const BLOCK_SHARE = 1 / 16;
const LARGEST_BLOCK_WORDS = 2 ** 25;

/**
 * The block of the last solve that ended. The system is slower to hand over fresh pages than most games are to solve,
 * so the next solve takes this one. It is absent while in use, so a solve within a callback makes its own.
 */
let spareBlock: Int32Array | undefined;

/** The large arrays of one solve, counted against its budget. Outgrown arrays still count: nothing frees them at once. */
export class Arena {
  readonly #budget: MemoryBudget;
  readonly #isShared: boolean;
  readonly #block: Int32Array;
  #used = 0;

  /** Only arrays that other threads will use need a `SharedArrayBuffer`, which a browser may not have. */
  constructor(budget: MemoryBudget, isShared: boolean) {
    this.#budget = budget;
    this.#isShared = isShared;
    const words = Math.min(LARGEST_BLOCK_WORDS, Math.floor(this.wordsLeft * BLOCK_SHARE));
    const spare = spareBlock;
    spareBlock = undefined;
    const isSuitable = spare?.length === words && spare.buffer instanceof ArrayBuffer !== isShared;
    this.#block = isSuitable ? spare : this.#fresh(words);
  }

  get wordsLeft(): number {
    return this.#budget.remainingBytes / WORD_BYTES;
  }

  /** An array whose content is arbitrary. */
  allocate(words: number): Int32Array {
    this.#budget.claim(words * WORD_BYTES);
    if (this.#used + words > this.#block.length) return this.#fresh(words);
    this.#used += words;
    return this.#block.subarray(this.#used - words, this.#used);
  }

  /** Leaves the block to the next solve. No array of this one may be used afterwards. */
  close(): void {
    spareBlock = this.#block;
  }

  #fresh(words: number): Int32Array {
    return this.#isShared ? new Int32Array(new SharedArrayBuffer(words * WORD_BYTES)) : new Int32Array(words);
  }
}
