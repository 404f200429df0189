/**
 * Each thread's solves take their first arrays from here, because the system is slow to hand over fresh pages: slower
 * than most positions are to solve. A page costs nothing until it is used, and no solve reads what another wrote.
 */
const scratch = new Int32Array(new SharedArrayBuffer(128 * 2 ** 20));

/** Used pages stay with the thread when it is idle, so a solve may use only this share of its limit. */
const SCRATCH_SHARE = 1 / 16;

/** The arrays of one solve, counted against its limit. Outgrown arrays still count: nothing frees them at once. */
export class Memory {
  wordsLeft: number;
  private readonly scratchWords: number;
  private scratchUsed = 0;

  constructor(limitBytes: number) {
    this.wordsLeft = Math.floor(limitBytes / Int32Array.BYTES_PER_ELEMENT);
    this.scratchWords = Math.min(scratch.length, this.wordsLeft * SCRATCH_SHARE);
  }

  /** An array whose content is arbitrary. */
  allocate(words: number, isShared = false): Int32Array {
    this.wordsLeft -= words;
    const start = this.scratchUsed;
    if (start + words <= this.scratchWords) {
      this.scratchUsed += words;
      return scratch.subarray(start, start + words);
    }
    return isShared
      ? new Int32Array(new SharedArrayBuffer(words * Int32Array.BYTES_PER_ELEMENT))
      : new Int32Array(words);
  }
}
