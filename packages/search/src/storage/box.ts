// Rows of one width are points in a space with one axis for each word. While the points crowd a box in that space, each
// point's place in the box is a small integer, its words being the digits, and an array can stand in for a hash table.

/** The least and the greatest word on each axis. */
export interface Extent {
  readonly lows: readonly number[];
  readonly highs: readonly number[];
}

export const OUTSIDE = -1;

export function volumeOf({ lows, highs }: Extent): number {
  return lows.reduce((volume, low, axis) => volume * (highs[axis] - low + 1), 1);
}

/** The extent of the rows between two offsets, and of an earlier extent. */
export function extentOf(words: Int32Array, from: number, to: number, width: number, earlier?: Extent): Extent {
  const lows = [...(earlier?.lows ?? words.subarray(from, from + width))];
  const highs = [...(earlier?.highs ?? lows)];
  for (let row = from; row < to; row += width) {
    for (let axis = 0; axis < width; axis++) {
      const word = words[row + axis];
      if (word < lows[axis]) lows[axis] = word;
      else if (word > highs[axis]) highs[axis] = word;
    }
  }
  return { lows, highs };
}

/** An extent with room to go on growing on each side where it has grown. */
export function withRoomToGrow({ lows, highs }: Extent, earlier: Extent): Extent {
  const length = (axis: number): number => highs[axis] - lows[axis] + 1;
  return {
    lows: lows.map((low, axis) => (low < earlier.lows[axis] ? Math.max(low - length(axis), -(2 ** 31)) : low)),
    highs: highs.map((high, axis) => (high > earlier.highs[axis] ? Math.min(high + length(axis), 2 ** 31 - 1) : high)),
  };
}

export class Box {
  /** For each axis, its least word and its length. */
  readonly axes: Int32Array;

  constructor({ lows, highs }: Extent) {
    this.axes = Int32Array.from(lows.flatMap((low, axis) => [low, highs[axis] - low + 1]));
  }

  /** The place of the row at an offset, or `OUTSIDE`. */
  placeOf(words: Int32Array, offset: number): number {
    const axes = this.axes;
    let place = 0;
    for (let axis = 0, at = offset; axis < axes.length; axis += 2, at++) {
      // A difference that wraps around is still outside, because a box ends within the range of a word.
      const digit = (words[at] - axes[axis]) | 0;
      const length = axes[axis + 1];
      if (digit < 0 || digit >= length) return OUTSIDE;
      place = (Math.imul(place, length) + digit) | 0;
    }
    return place;
  }
}
