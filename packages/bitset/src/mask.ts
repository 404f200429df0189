// A mask is a set of the numbers 0 to 31 in one word. JavaScript's operators make a word with bit 31 negative, so
// these functions accept either sign and return the unsigned form, which compares with `===` and indexes an array.

const WORD_BITS = 32;

/** Shifts count modulo 32, so an unchecked bit 32 would quietly be bit 0. */
function onlyBit(bit: number): number {
  if ((bit & 31) !== bit) throw new RangeError(`A mask holds bits 0 to 31, not ${bit}: use a BitSet for more`);
  return 1 << bit;
}

/** Bit operators drop a fraction and all past 32 bits. The compiler removes this test for a known 32-bit integer. */
function expectWord(mask: number): void {
  if ((mask | 0) !== mask && mask >>> 0 !== mask) refuseMask(mask);
}

function refuseMask(mask: number): never {
  throw new RangeError(`A mask is a whole number that fits 32 bits, not ${mask}: use a BitSet for more`);
}

export function hasBit(mask: number, bit: number): boolean {
  expectWord(mask);
  return (mask & onlyBit(bit)) !== 0;
}

export function withBit(mask: number, bit: number): number {
  expectWord(mask);
  return (mask | onlyBit(bit)) >>> 0;
}

export function withoutBit(mask: number, bit: number): number {
  expectWord(mask);
  return (mask & ~onlyBit(bit)) >>> 0;
}

export function maskOf(bits: Iterable<number>): number {
  let mask = 0;
  for (const bit of bits) mask = withBit(mask, bit);
  return mask;
}

/** The mask of the bits 0 to `count - 1`. */
export function fullMask(count: number): number {
  return count === WORD_BITS ? 0xffffffff : (onlyBit(count) - 1) >>> 0;
}

/** Adds neighbouring bits in pairs, then in fours, then in bytes; the product sums the bytes into the top one. */
export function bitCount(mask: number): number {
  expectWord(mask);
  const pairs = (mask - ((mask >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The position of the highest bit, or -1 for the empty mask. */
export function highestBit(mask: number): number {
  expectWord(mask);
  return 31 - Math.clz32(mask);
}

/** The position of the lowest bit, or -1 for the empty mask. */
export function lowestBit(mask: number): number {
  expectWord(mask);
  return 31 - Math.clz32(mask & -mask);
}

/** The positions of a mask's bits, rising. */
export function bitsOf(mask: number): number[] {
  expectWord(mask);
  const bits: number[] = [];
  for (let rest = mask | 0; rest !== 0; rest &= rest - 1) bits.push(lowestBit(rest));
  return bits;
}

/** Every subset of a mask, rising from 0 to the mask itself. */
export function* submasks(mask: number): Generator<number, void> {
  expectWord(mask);
  let subset = 0;
  do {
    yield subset >>> 0;
    // Subtracting the mask adds one, with the carry jumping over the bits outside it.
    subset = (subset - mask) & mask;
  } while (subset !== 0);
}
