// A box is an array with a place for every row in some range, which replaces the hash table when the rows fill much of
// that range. For example, if every row is [x, y] with x from 0 to 9 and y from 5 to 7, the box has 10 × 3 places, and
// a row's place is 3 * x + (y - 5). Each word of a row is one axis of the box, and one digit of the place.

import { integers, NO_INTEGERS } from "./typed-arrays.ts";

export const OUTSIDE = -1;

export interface Box {
  readonly width: number;
  /** For each axis, its least word and its length. */
  readonly axes: Int32Array;
  /** The number of the row at each place plus one, so that 0 means none. */
  readonly entries: Int32Array;
}

/** An empty box. No row has a width of 0, so no row is ever looked up in it. */
export const NO_BOX: Box = { width: 0, axes: NO_INTEGERS, entries: NO_INTEGERS };

/**
 * Extends a place by the digit for `word` on the next axis. Returns `OUTSIDE` if this word or an earlier one is out of
 * range.
 */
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

/**
 * Builds a box around the rows, or returns `undefined` if that takes more than `mostPlaces`. An axis gets spare room at
 * an end where recent rows have extended it.
 */
export function boxAround(words: Int32Array, rows: number, width: number, mostPlaces: number): Box | undefined {
  const axes = integers(2 * width);
  const ranges: AxisRange[] = [];
  let volume = 1;
  for (let axis = 0; axis < width; axis++) {
    ranges.push(measureAxis(words, rows, width, axis));
    volume *= ranges[axis].high - ranges[axis].low + 1;
    if (volume > mostPlaces) return undefined;
  }
  for (let axis = 0; axis < width; axis++) {
    const { low, high, hasFallen, hasRisen } = ranges[axis];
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
interface AxisRange {
  low: number;
  high: number;
  hasFallen: boolean;
  hasRisen: boolean;
}

function measureAxis(words: Int32Array, rows: number, width: number, axis: number): AxisRange {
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
