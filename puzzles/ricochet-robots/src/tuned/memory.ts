/**
 * Each thread's first few arrays come from here. Most positions are solved in less time than the system takes to hand
 * over fresh pages for them. Nothing is read from it that the same solve has not written.
 */
const scratch = new Int32Array(new SharedArrayBuffer(2 * 2 ** 20));

/** The arrays of one solve, counted against its limit. Outgrown arrays still count: nothing frees them at once. */
export class Memory {
  wordsLeft: number;
  private scratchUsed = 0;

  constructor(limitBytes: number) {
    this.wordsLeft = Math.floor(limitBytes / Int32Array.BYTES_PER_ELEMENT);
  }

  /** An array whose content is arbitrary. */
  allocate(words: number, isShared = false): Int32Array {
    this.wordsLeft -= words;
    const start = this.scratchUsed;
    if (start + words <= scratch.length) {
      this.scratchUsed += words;
      return scratch.subarray(start, start + words);
    }
    return isShared
      ? new Int32Array(new SharedArrayBuffer(words * Int32Array.BYTES_PER_ELEMENT))
      : new Int32Array(words);
  }
}
