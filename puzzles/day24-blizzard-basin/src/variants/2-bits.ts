// The same breadth-first search, with a bit for each cell that the expedition can be on. One minute spreads the bits
// to their neighbours and removes those under a blizzard, 32 cells at a time.
//
// A bitmap is cut into bands of 32 rows. A band is a word for each column of the map, with its top row in bit 0, and an
// empty band lies above and below. A minute need only visit the columns that the expedition has come near.
//
// No blizzard is moved. Each kind is drawn twice in a row, and read through a window that slides with the time.

import type { Cell } from "@switchback/grid";
import { lcm } from "@switchback/math";
import { type Context, LimitError, type Outcome } from "@switchback/puzzle";
import type { Valley } from "../valley.ts";

const [LEFT, RIGHT, UP, DOWN] = Array.from("<>^v", (arrow) => arrow.charCodeAt(0));

/** Only these columns can be reached in the next minute. */
type Columns = { first: number; last: number };

interface Forecast {
  valley: Valley;
  /** The length of a bitmap. */
  words: number;
  /** The blizzards that blow each way, in bands of twice the length. */
  left: Int32Array;
  right: Int32Array;
  /** The cells that the others leave clear: a bitmap for each minute until they repeat, end to end. */
  vertical: Int32Array;
}

export function byBits(valley: Valley, { params, report, memoryLimit }: Context<{ trips: number }>): Outcome<Cell[]> {
  const forecast = forecastOf(valley, memoryLimit);
  const ends = [valley.entrance, valley.exit];
  const trips = Array.from({ length: params.trips }, (_, trip) => (trip % 2 === 0 ? ends : ends.toReversed()));
  let minute = 0;
  for (const trip of trips) {
    minute = arrivalTime(forecast, trip, minute);
    if (minute === Infinity) return undefined;
  }
  report({ minutes: minute });

  // The route comes from a second run, which keeps every frontier and then steps back through them.
  const solution = (): Cell[] => {
    const route = [valley.entrance];
    for (const [from, to] of trips) {
      const frontiers: Int32Array[] = [];
      arrivalTime(forecast, [from, to], route.length - 1, frontiers);
      const way = [to];
      for (const frontier of frontiers.reverse()) {
        const last = way[way.length - 1];
        const isReached = (cell: Cell): boolean => (frontier[wordOf(valley, cell)] & bitOf(valley, cell)) !== 0;
        way.push([last, ...valley.map.neighbors(last)].find(isReached) ?? from);
      }
      for (const cell of way.reverse()) route.push(cell);
    }
    return route;
  };
  return { answer: minute, solution };
}

const wordOf = ({ map }: Valley, cell: Cell): number => ((map.y(cell) >> 5) + 1) * map.width + map.x(cell);
const bitOf = ({ map }: Valley, cell: Cell): number => 1 << map.y(cell);

function forecastOf(valley: Valley, memoryLimit: number): Forecast {
  const { map, width, height } = valley;
  const bands = Math.ceil(map.height / 32);
  const words = (bands + 2) * map.width;
  if (4 * words * height > memoryLimit) throw new LimitError("memory", "the valley's bitmaps do not fit");
  const [left, right] = [new Int32Array(2 * words), new Int32Array(2 * words)];
  const vertical = new Int32Array(height * words);
  const [up, down, floor] = Array.from({ length: 3 }, () => new Int32Array(2 * bands + 1));
  for (let y = 1; y <= height; y++) floor[y >> 5] |= 1 << y;
  for (let x = 1; x <= width; x++) {
    up.fill(0);
    down.fill(0);
    for (let y = 1; y <= height; y++) {
      const code = map.codes[y * map.width + x];
      if (code === UP || code === DOWN) {
        const column = code === UP ? up : down;
        column[y >> 5] |= 1 << y;
        column[(y + height) >> 5] |= 1 << (y + height);
      } else if (code === LEFT || code === RIGHT) {
        const bitmap = code === LEFT ? left : right;
        const word = 2 * ((y >> 5) + 1) * map.width + x;
        bitmap[word] |= 1 << y;
        bitmap[word + width] |= 1 << y;
      }
    }
    for (let y = 0, word = map.width + x; y <= height; y += 32, word += map.width) {
      for (let minute = 0; minute < height; minute++) {
        const blizzards = bitsFrom(up, y + minute) | bitsFrom(down, y + height - minute);
        vertical[minute * words + word] = floor[y >> 5] & ~blizzards;
      }
    }
  }
  return { valley, words, left, right, vertical };
}

/** The 32 bits from row `y`. A shift counts modulo 32. */
const bitsFrom = (column: Int32Array, y: number): number =>
  (column[y >> 5] >>> y) | ((column[(y >> 5) + 1] << 1) << ~y);

function arrivalTime(forecast: Forecast, [from, to]: Cell[], departure: number, kept?: Int32Array[]): number {
  const { valley, words } = forecast;
  const { map, width, height } = valley;
  const [gapWord, gapBit] = [wordOf(valley, from), bitOf(valley, from)];
  const beforeGoal = to === valley.exit ? to - map.width : to + map.width;
  const [goalWord, goalBit] = [wordOf(valley, beforeGoal), bitOf(valley, beforeGoal)];
  const period = lcm(width, height);
  const columns = { first: map.x(from), last: map.x(from) };
  let frontier = new Int32Array(words);
  let next = frontier.slice();
  let earlier = frontier.slice();

  for (let minute = departure + 1; ; minute++) {
    // The expedition can always have waited in the gap.
    frontier[gapWord] |= gapBit;
    advance(forecast, minute, columns, frontier, next);
    [frontier, next] = [next, frontier];
    kept?.push(frontier.slice());
    if (frontier[goalWord] & goalBit) return minute + 1;
    // So the frontier only grows from one period to the next. Once it does not, it never will.
    if ((minute - departure) % period === 0) {
      if (frontier.every((word, index) => word === earlier[index])) return Infinity;
      earlier = frontier.slice();
    }
  }
}

/** Writes to `next` where the expedition can be at the end of a minute. */
function advance(forecast: Forecast, minute: number, columns: Columns, frontier: Int32Array, next: Int32Array): void {
  const { valley, words, left, right, vertical } = forecast;
  const { first, last } = columns;
  const stride = valley.map.width;
  const verticalStart = (minute % valley.height) * words;
  for (let band = stride; band < words - stride; band += stride) {
    const leftStart = band + (minute % valley.width);
    const rightStart = band + valley.width - (minute % valley.width);
    for (let index = band + first, before = 0, here = frontier[index]; index <= band + last; index++) {
      const after = frontier[index + 1];
      const inColumn =
        (here << 1) | (here >>> 1) | (frontier[index - stride] >>> 31) | (frontier[index + stride] << 31);
      const clear = vertical[verticalStart + index] & ~(left[leftStart + index] | right[rightStart + index]);
      next[index] = (here | before | after | inColumn) & clear;
      before = here;
      here = after;
    }
    if (next[band + first] !== 0) columns.first = Math.max(first - 1, 1);
    if (next[band + last] !== 0) columns.last = Math.min(last + 1, valley.width);
  }
}
