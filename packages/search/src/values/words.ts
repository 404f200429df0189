// A value is stored as a row of 32-bit words, and two values are equal exactly when their rows are.
//
// Glossary
//   value    a number, string, boolean, bigint, null or undefined; an array, typed array or plain object of values;
//            a Grid or a BitSet
//   atom     a string, bigint, boolean, null or undefined, which a table numbers when it first meets it
//   layout   a set of field names, numbered in the same way, in the order of the first object that had them
//   header   the first word of a value, which says what follows it
//
//   header               what follows
//   -2^30 to 2^30 - 1    nothing: the word is that whole number
//   ATOM + number        nothing
//   ARRAY + length       the items
//   OBJECT + layout      the fields, in the layout's order
//   TYPED + kind         the length, and the items; bytes go four to a word, or as one atom if many
//   FLOAT                two words: any other number
//   GRID                 the width, the height, and the cells as bytes
//   BIT_SET              the number of words, and the bits
//   WITH_EXTRAS          an array, Grid or BitSet, and then its added fields and its holes (see extras.ts)
//
// As for `structuredClone`, an object's fields are its own enumerable ones with string names, and a typed array has
// only its items.
//
// A header fixes where its value ends, so no row is the beginning of another.

// Literals, because V8 would keep the result of `2 ** 30` as a float.
export const ATOM = 0x4000_0000;
export const ARRAY = -0x8000_0000;
export const OBJECT = -0x7000_0000;
export const TYPED = -0x6000_0000;
export const FLOAT = -0x5000_0000;
export const GRID = FLOAT + 1;
export const BIT_SET = FLOAT + 2;
export const WITH_EXTRAS = FLOAT + 3;
/** Written during a look-up for an atom or layout that has no number. No stored row has it as a header. */
export const UNKNOWN = FLOAT + 4;

export const isSmallInteger = (number: number): boolean => (number << 1) >> 1 === number;

/** The kinds of typed array, those that go four items to a word first. */
export const TYPED_ARRAYS = [
  Uint8Array,
  Int8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
] as const;
export const BYTE_KINDS = 3;
/** From this many, bytes are stored once as an atom, however many rows hold them. */
export const MANY_BYTES = 1024;

export const FLOAT_VALUE = new Float64Array(1);
export const FLOAT_WORDS = new Int32Array(FLOAT_VALUE.buffer);

/** Writes a number at index `at`, and returns the index after its last word. */
export function writeNumber(number: number, words: Int32Array, at: number): number {
  words[at] = number;
  if (isSmallInteger(number)) return at + 1;
  // NaN has many bit patterns. It is written as 0, which is never written as a float.
  FLOAT_VALUE[0] = Number.isNaN(number) ? 0 : number;
  words[at] = FLOAT;
  words[at + 1] = FLOAT_WORDS[0];
  words[at + 2] = FLOAT_WORDS[1];
  return at + 3;
}
