export const NO_INTEGERS: Int32Array = new Int32Array(0);

// Allocating a buffer costs more than a whole search of ten states, so small arrays are cut from a shared one, as
// Node's small `Buffer`s are. No byte is handed out twice.
const POOL_BYTES = 32_768;
const MOST_POOLED_BYTES = 1024;
let pool = new ArrayBuffer(0);
let poolUsed = POOL_BYTES;

/** The offset of some fresh bytes in `pool`, which this may replace. */
function takeFromPool(bytes: number): number {
  if (poolUsed + bytes >= POOL_BYTES) {
    pool = new ArrayBuffer(POOL_BYTES);
    poolUsed = 0;
  }
  const offset = poolUsed;
  poolUsed += (bytes + 7) & ~7;
  return offset;
}

const MOST_TO_FILL = 2 ** 22;

/**
 * Makes an array of zeros. Filling it looks needless, but the operating system handles two page faults for a fresh page
 * that is read before it is written, and only one if it is written first. A large array is left unfilled, because a
 * search may touch little of it.
 */
export function integers(length: number): Int32Array {
  if (4 * length <= MOST_POOLED_BYTES) {
    const offset = takeFromPool(4 * length);
    return new Int32Array(pool, offset, length);
  }
  const array = new Int32Array(length);
  return length <= MOST_TO_FILL ? array.fill(0) : array;
}

export function floats(length: number): Float64Array {
  if (8 * length > MOST_POOLED_BYTES) return new Float64Array(length);
  const offset = takeFromPool(8 * length);
  return new Float64Array(pool, offset, length);
}

/** Below this length an array grows fourfold, since making it then costs more than its memory does. */
const SHORT_ARRAY = 2 ** 14;

/** A copy of a full array with more room. */
export function grown(numbers: Int32Array): Int32Array;
export function grown(numbers: Float64Array): Float64Array;
export function grown(numbers: Int32Array | Float64Array): Int32Array | Float64Array {
  const length = (numbers.length < SHORT_ARRAY ? 4 : 2) * numbers.length;
  const isSmall = 4 * length <= MOST_POOLED_BYTES;
  const copy = numbers instanceof Float64Array ? floats(length) : isSmall ? integers(length) : new Int32Array(length);
  copy.set(numbers);
  return copy;
}
