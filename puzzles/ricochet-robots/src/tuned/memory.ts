/**
 * Shared buffers that earlier solves on this thread have finished with. V8 leaves shared memory out of its reckoning
 * of when to collect garbage, so a file of hard positions would pile them up if each solve made its own.
 */
const spareBuffers: SharedArrayBuffer[] = [];

/** The large arrays of one solve, counted against its limit. Outgrown arrays still count: nothing frees them at once. */
export class Memory {
  private bytesLeft: number;
  private readonly borrowed: SharedArrayBuffer[] = [];

  constructor(limit: number) {
    this.bytesLeft = limit;
  }

  get wordsLeft(): number {
    return this.bytesLeft / Int32Array.BYTES_PER_ELEMENT;
  }

  /** An array whose content is arbitrary. */
  allocate(words: number, isShared: boolean): Int32Array {
    const bytes = words * Int32Array.BYTES_PER_ELEMENT;
    this.bytesLeft -= bytes;
    if (!isShared) return new Int32Array(words);
    const spare = spareBuffers.findIndex((buffer) => buffer.byteLength === bytes);
    const buffer = spare < 0 ? new SharedArrayBuffer(bytes) : spareBuffers.splice(spare, 1)[0];
    this.borrowed.push(buffer);
    return new Int32Array(buffer);
  }

  /** Ends the solve's use of its arrays. */
  release(): void {
    spareBuffers.push(...this.borrowed.splice(0));
  }
}
