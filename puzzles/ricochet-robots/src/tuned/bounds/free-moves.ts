// Free moves for the tables. Every word in this file is a set of the finisher's cells within one plane, so each `|`
// deals with 32 finishers at once.

import { type Cell, facing, type Side } from "../../rules/game.ts";
import type { SearchConfig } from "../board/config.ts";
import { isOpen } from "../board/slides.ts";
import { cellAt, END, headingAt, type Pose, poseOf, type Tracks } from "../board/tracks.ts";
import { bitOf, planeOf } from "./table.ts";

/** The lines of some tracks. One free move joins any two cells of a line. */
export class Lines {
  readonly #cellCount: number;
  /** For each of the tracks, at `2 * cell + axis`: the number of the line that crosses that cell along that axis. */
  readonly #numbers: readonly Int32Array[];
  /** Scratch space: a word for each line. */
  readonly #unions: Int32Array;

  constructor(cellCount: number, allTracks: readonly Tracks[]) {
    let count = 0;
    this.#cellCount = cellCount;
    this.#numbers = allTracks.map((tracks) => {
      const numbers = new Int32Array(2 * cellCount);
      for (let cell = 0; cell < cellCount; cell++) {
        for (let side = 0; side < 2; side++) {
          if (numbers[2 * cell + side] !== 0) continue;
          count++;
          numberLine(tracks, poseOf(cell, side), numbers, count);
          numberLine(tracks, tracks[poseOf(cell, facing(side))], numbers, count);
        }
      }
      return numbers;
    });
    this.#unions = new Int32Array(count + 1);
  }

  /**
   * One more free move for the robot whose cells index `words`, from `start` on: each word becomes the union of all
   * those on a line with it. Says whether any grew.
   */
  spread(words: Int32Array, start: number): boolean {
    const unions = this.#unions.fill(0);
    const cellCount = this.#cellCount;
    for (const numbers of this.#numbers) {
      for (let cell = 0; cell < cellCount; cell++) {
        const word = words[start + cell];
        unions[numbers[2 * cell]] |= word;
        unions[numbers[2 * cell + 1]] |= word;
      }
    }
    let gained = 0;
    for (const numbers of this.#numbers) {
      for (let cell = 0; cell < cellCount; cell++) {
        const word = words[start + cell];
        const union = word | unions[numbers[2 * cell]] | unions[numbers[2 * cell + 1]];
        gained |= union ^ word;
        words[start + cell] = union;
      }
    }
    return gained !== 0;
  }
}

function numberLine(tracks: Tracks, start: Pose, numbers: Int32Array, line: number): void {
  for (let at = start; at !== END; at = tracks[at]) {
    const index = 2 * cellAt(at) + (headingAt(at) & 1);
    if (numbers[index] === line) return;
    numbers[index] = line;
  }
}

/** How far the finishers of one plane get by free moves. */
export class FinisherMoves {
  readonly #config: SearchConfig;
  readonly #lines: Lines;
  /** At `moves * cellCount + cell`: the finishers that are within so many free moves of that cell. */
  readonly #near: Int32Array;

  /** `space` is scratch memory: a word for each cell, times the table's depth. */
  constructor(config: SearchConfig, space: Int32Array) {
    this.#config = config;
    this.#lines = new Lines(config.cellCount, config.finisherTracks);
    this.#near = space;
  }

  /** Turns to the finishers of a plane. Returns how many numbers of free moves, from 0, take them somewhere new. */
  usePlane(plane: number): number {
    const near = this.#near;
    const { cellCount } = this.#config;
    for (let cell = 0; cell < cellCount; cell++) near[cell] = planeOf(cell) === plane ? bitOf(cell) : 0;
    let moves = 1;
    for (let start = cellCount; start < near.length; start += cellCount, moves++) {
      near.copyWithin(start, start - cellCount, start);
      if (!this.#lines.spread(near, start)) break;
    }
    return moves;
  }

  finishersNear(cell: Cell, moves: number): number {
    return this.#near[moves * this.#config.cellCount + cell];
  }

  /**
   * To the word of each cell beside `landing`, adds the finishers that could line up in so many free moves and then
   * stop on `landing` against a blocker in that cell.
   */
  addBounces(landing: Cell, moves: number, words: Int32Array, start: number): void {
    const config = this.#config;
    for (let side: Side = 0; side < 4; side++) {
      if (!isOpen(config, landing, side)) continue;
      const blocker = landing + config.strides[side];
      let finishers = 0;
      for (const tracks of config.finisherTracks) {
        for (let at = tracks[poseOf(landing, facing(side))]; at !== END && cellAt(at) !== blocker; at = tracks[at]) {
          finishers |= this.finishersNear(cellAt(at), moves);
        }
      }
      words[start + blocker] |= finishers;
    }
  }
}
