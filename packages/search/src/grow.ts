/** A copy of a full typed array with twice the room. */
export function doubled<Numbers extends Int32Array | Float64Array | Uint8Array>(numbers: Numbers): Numbers {
  const grown = new (numbers.constructor as new (length: number) => Numbers)(2 * numbers.length);
  grown.set(numbers);
  return grown;
}
