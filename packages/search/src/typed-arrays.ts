/** A copy of a full typed array with twice the room. */
export function doubled<Numbers extends Int32Array | Float64Array | Uint8Array>(numbers: Numbers): Numbers {
  const grown = new (numbers.constructor as new (length: number) => Numbers)(2 * numbers.length);
  grown.set(numbers);
  return grown;
}

const MOST_TO_FILL = 2 ** 22;

/**
 * Zeros for an array that is read before it is written. The system supplies each fresh page twice for that, and only
 * once if it is filled first. A large array is left unfilled, because a search may touch little of it.
 */
export function zeros(length: number): Int32Array {
  const array = new Int32Array(length);
  return length <= MOST_TO_FILL ? array.fill(0) : array;
}
