// The same breadth-first search, with a bit for each cell that the expedition can be on. One minute spreads the bits
// to their neighbours and removes those under a blizzard, 32 cells at a time.
//
// A bitmap is cut into strips of 32 columns. A strip is a word for each row of the map, with its leftmost column in
// bit 0, and an empty strip lies on either side. The sideways blizzards repeat after `width` minutes and the others
// after `height`, so the cells that each sort leaves clear are drawn once for each of those minutes.

import type { Cell } from "@switchback/grid";
import { lcm } from "@switchback/math";
import { type Context, LimitError, type Outcome } from "@switchback/puzzle";
import type { Valley } from "../valley.ts";

const [LEFT, RIGHT, UP, DOWN] = Array.from("<>^v", (arrow) => arrow.charCodeAt(0));

/** The bitmaps of clear cells, end to end, `words` long each. */
interface Forecast {
  words: number;
  sideways: Int32Array;
  vertical: Int32Array;
}

export function byBits(valley: Valley, { params, report, memoryLimit }: Context<{ trips: number }>): Outcome<Cell[]> {
  const { trips } = params;
  const forecast = forecastOf(valley, memoryLimit);
  const ends = (trip: number): Cell[] =>
    trip % 2 === 0 ? [valley.entrance, valley.exit] : [valley.exit, valley.entrance];
  let minute = 0;
  for (let trip = 0; trip < trips; trip++) {
    minute = arrivalTime(valley, forecast, ends(trip), minute);
    if (minute === Infinity) return undefined;
  }
  report({ minutes: minute });

  // The route comes from a second run, which keeps every frontier and then steps back through them.
  const solution = (): Cell[] => {
    const route = [valley.entrance];
    for (let trip = 0; trip < trips; trip++) {
      const [from, to] = ends(trip);
      const frontiers: Int32Array[] = [];
      arrivalTime(valley, forecast, [from, to], route.length - 1, frontiers);
      const way = [to];
      for (const frontier of frontiers.reverse()) {
        const last = way[way.length - 1];
        way.push([last, ...valley.map.neighbors(last)].find((cell) => holds(valley, frontier, cell)) ?? from);
      }
      for (const cell of way.reverse()) route.push(cell);
    }
    return route;
  };
  return { answer: minute, solution };
}

const wordOf = ({ map }: Valley, cell: Cell): number => (((map.x(cell) - 1) >> 5) + 1) * map.height + map.y(cell);
const bitOf = ({ map }: Valley, cell: Cell): number => 1 << (map.x(cell) - 1);
const holds = (valley: Valley, frontier: Int32Array, cell: Cell): boolean =>
  (frontier[wordOf(valley, cell)] & bitOf(valley, cell)) !== 0;

function forecastOf({ map, width, height }: Valley, memoryLimit: number): Forecast {
  const rows = map.height;
  const strips = Math.ceil(width / 32);
  const words = (strips + 2) * rows;
  if (4 * words * (width + height) > memoryLimit) throw new LimitError("memory", "the valley's bitmaps do not fit");
  const sideways = new Int32Array(width * words);
  const vertical = new Int32Array(height * words);
  // No blizzard is moved. Each kind is drawn twice in a row, and read through a window that slides with the time.
  const [left, right] = [new Int32Array(2 * strips + 1), new Int32Array(2 * strips + 1)];
  const [up, down] = [new Int32Array(words), new Int32Array(words)];
  for (let y = 1; y <= height; y++) {
    left.fill(0);
    right.fill(0);
    for (let x = 0, cell = y * map.width + 1; x < width; x++, cell++) {
      const code = map.codes[cell];
      if (code === UP || code === DOWN) (code === UP ? up : down)[((x >> 5) + 1) * rows + y] |= 1 << x;
      if (code !== LEFT && code !== RIGHT) continue;
      const row = code === LEFT ? left : right;
      row[x >> 5] |= 1 << x;
      row[(x + width) >> 5] |= 1 << (x + width);
    }
    for (let minute = 0; minute < width; minute++) {
      for (let x = 0, index = minute * words + rows + y; x < width; x += 32, index += rows) {
        sideways[index] = ~(bitsFrom(left, x + minute) | bitsFrom(right, x + width - minute));
      }
    }
  }
  for (let minute = 0; minute < height; minute++) {
    for (let x = 0, top = rows + 1; x < width; x += 32, top += rows) {
      const inValley = -1 >>> Math.max(0, x + 32 - width);
      for (let y = 0, lower = minute, higher = height - minute; y < height; y++, lower++, higher++) {
        if (lower === height) lower = 0;
        if (higher === height) higher = 0;
        vertical[minute * words + top + y] = inValley & ~(up[top + lower] | down[top + higher]);
      }
    }
  }
  return { words, sideways, vertical };
}

/** The 32 bits from column `x`. A shift counts modulo 32. */
const bitsFrom = (row: Int32Array, x: number): number => (row[x >> 5] >>> x) | ((row[(x >> 5) + 1] << 1) << ~x);

function arrivalTime(
  valley: Valley,
  forecast: Forecast,
  [from, to]: Cell[],
  departure: number,
  kept?: Int32Array[],
): number {
  const { map, width, height } = valley;
  const [gapWord, gapBit] = [wordOf(valley, from), bitOf(valley, from)];
  const beforeGoal = to === valley.exit ? to - map.width : to + map.width;
  const [goalWord, goalBit] = [wordOf(valley, beforeGoal), bitOf(valley, beforeGoal)];
  const period = lcm(width, height);
  let frontier = new Int32Array(forecast.words);
  let next = frontier.slice();
  let earlier = frontier.slice();

  for (let minute = departure + 1; ; minute++) {
    // The expedition can always have waited in the gap.
    frontier[gapWord] = gapBit;
    advance(valley, forecast, minute, frontier, next);
    const last = frontier;
    frontier = next;
    next = last;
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
function advance(valley: Valley, forecast: Forecast, minute: number, frontier: Int32Array, next: Int32Array): void {
  const { words, sideways, vertical } = forecast;
  const rows = valley.map.height;
  const sidewaysStart = (minute % valley.width) * words;
  const verticalStart = (minute % valley.height) * words;
  for (let index = rows, above = 0, here = frontier[rows]; index < words - rows; index++) {
    const below = frontier[index + 1];
    const beside = (here << 1) | (here >>> 1) | (frontier[index - rows] >>> 31) | (frontier[index + rows] << 31);
    next[index] = (here | above | below | beside) & sideways[sidewaysStart + index] & vertical[verticalStart + index];
    above = here;
    here = below;
  }
}
