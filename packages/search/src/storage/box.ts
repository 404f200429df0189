// Rows of one width are points in a space with one axis for each word. While the points crowd a box in that space, each
// point's place in the box is a small integer, its words being the digits, and an array can stand in for a hash table.

import { integers, NO_INTEGERS } from "./typed-arrays.ts";

export const OUTSIDE = -1;

export interface Box {
  readonly width: number;
  /** For each axis, its least word and its length. */
  readonly axes: Int32Array;
  /** The number of the row at each place plus one, so that 0 means none. */
  readonly entries: Int32Array;
}

/** No row has a width of 0. */
export const NO_BOX: Box = { width: 0, axes: NO_INTEGERS, entries: NO_INTEGERS };

/** A place with one more digit, from the word on the next axis; or `OUTSIDE`. */
export function withDigit(place: number, axes: Int32Array, axis: number, word: number): number {
  // A difference that wraps around is still outside, because a box ends within the range of a word.
  const digit = (word - axes[2 * axis]) | 0;
  const length = axes[2 * axis + 1];
  return (place | digit) < 0 || digit >= length ? OUTSIDE : (Math.imul(place, length) + digit) | 0;
}

/** The place of the row at an offset, or `OUTSIDE`. */
export function placeOf(axes: Int32Array, words: Int32Array, offset: number): number {
  let place = 0;
  for (let axis = 0; 2 * axis < axes.length; axis++) place = withDigit(place, axes, axis, words[offset + axis]);
  return place;
}

/** A box that holds some rows in at most `mostPlaces`, with room to go on growing where they have lately grown. */
export function boxAround(words: Int32Array, rows: number, width: number, mostPlaces: number): Box | undefined {
  const axes = integers(2 * width);
  const growths: Growth[] = [];
  let volume = 1;
  for (let axis = 0; axis < width; axis++) {
    growths.push(measureAxis(words, rows, width, axis));
    volume *= growths[axis].high - growths[axis].low + 1;
    if (volume > mostPlaces) return undefined;
  }
  for (let axis = 0; axis < width; axis++) {
    const { low, high, hasFallen, hasRisen } = growths[axis];
    const length = high - low + 1;
    const room = Math.min(length, Math.floor((length * (mostPlaces / volume - 1)) / 2));
    const roomyLow = hasFallen ? Math.max(low - room, -(2 ** 31)) : low;
    const roomyHigh = hasRisen ? Math.min(high + room, 2 ** 31 - 1) : high;
    axes[2 * axis] = roomyLow;
    axes[2 * axis + 1] = roomyHigh - roomyLow + 1;
    volume = (volume / length) * axes[2 * axis + 1];
  }
  const entries = integers(volume);
  for (let row = 0; row < rows; row++) entries[placeOf(axes, words, row * width)] = row + 1;
  return { width, axes, entries };
}

/** The least and the greatest word on an axis, and whether they were first met in the later half of the rows. */
interface Growth {
  low: number;
  high: number;
  hasFallen: boolean;
  hasRisen: boolean;
}

function measureAxis(words: Int32Array, rows: number, width: number, axis: number): Growth {
  let low = words[axis];
  let high = low;
  let lowRow = 0;
  let highRow = 0;
  for (let row = 1; row < rows; row++) {
    const word = words[row * width + axis];
    if (word < low) {
      low = word;
      lowRow = row;
    } else if (word > high) {
      high = word;
      highRow = row;
    }
  }
  return { low, high, hasFallen: 2 * lowRow >= rows, hasRisen: 2 * highRow >= rows };
}
