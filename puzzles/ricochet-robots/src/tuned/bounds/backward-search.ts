// Breadth-first searches from the goal, for one robot and for two. They seed the tables of lower bounds.

import { type Cell, facing, hasWall, type Side } from "../../rules/game.ts";
import type { SearchConfig } from "../board/config.ts";
import { isOpen } from "../board/slides.ts";
import { cellAt, END, poseOf, type Tracks } from "../board/tracks.ts";

/** States by their distance from the goal: `levels[n]` lists those that finish in `n` moves. */
export type Levels = readonly (readonly number[])[];

export const UNREACHABLE = 0x7fff;

/** For each cell, the fewest free moves to the goal, each along any of the tracks. */
export function freeDistances(goal: Cell, allTracks: readonly Tracks[]): Int32Array {
  const cellCount = cellAt(allTracks[0].length);
  const distances = new Int32Array(cellCount).fill(UNREACHABLE);
  /** For each pose, one bit for each of the tracks that has been followed through it. */
  const followed = new Uint8Array(4 * cellCount);
  const queue = [goal];
  distances[goal] = 0;
  for (let head = 0; head < queue.length; head++) {
    const distance = distances[queue[head]] + 1;
    for (let index = 0; index < allTracks.length; index++) {
      const tracks = allTracks[index];
      for (let side = 0; side < 4; side++) {
        let at = tracks[poseOf(queue[head], side)];
        for (; at !== END && (followed[at] & (1 << index)) === 0; at = tracks[at]) {
          followed[at] |= 1 << index;
          if (distances[cellAt(at)] !== UNREACHABLE) continue;
          distances[cellAt(at)] = distance;
          queue.push(cellAt(at));
        }
      }
    }
  }
  return distances;
}

/** The cells from which a finisher reaches the goal on an empty board, stopping only at walls. */
export function soloLevels({ board, cellCount, goal, finisherTracks }: SearchConfig, depth: number): Levels {
  const isSeen = new Uint8Array(cellCount);
  isSeen[goal] = 1;
  const levels = [[goal]];
  while (levels.length <= depth) {
    const next: Cell[] = [];
    for (const cell of levels[levels.length - 1]) {
      for (let side = 0; side < 4; side++) {
        if (!hasWall(board, cell, side)) continue;
        for (const tracks of finisherTracks) {
          for (let at = tracks[poseOf(cell, facing(side))]; at !== END; at = tracks[at]) {
            if (isSeen[cellAt(at)] === 0) next.push(cellAt(at));
            isSeen[cellAt(at)] = 1;
          }
        }
      }
    }
    levels.push(next);
  }
  return levels;
}

/** A finisher's cell in the high half, and its helper's in the low half. */
type Pair = number;

export const finisherOf = (pair: Pair): Cell => pair >> 16;
export const helperOf = (pair: Pair): Cell => pair & 0xffff;

/**
 * The pairs that finish by real moves with no other robot on the board, and sooner than the finisher could alone.
 * `solo` is that robot's own search, and this one goes as deep.
 */
export function pairLevels(config: SearchConfig, solo: Levels): Levels {
  const { board, cellCount, strides } = config;
  const isSeen = new Uint8Array(cellCount * cellCount);
  const levels: Pair[][] = [[]];

  /** Adds each pair from which one of its robots slides to where it stands now, arriving towards `side`. */
  function undoSlide(mover: Cell, other: Cell, side: Side, isFinisher: boolean): void {
    if (!hasWall(board, mover, side) && mover + strides[side] !== other) return;
    for (const tracks of isFinisher ? config.finisherTracks : config.helperTracks) {
      for (let at = tracks[poseOf(mover, facing(side))]; at !== END && cellAt(at) !== other; at = tracks[at]) {
        const finisher = isFinisher ? cellAt(at) : other;
        const helper = isFinisher ? other : cellAt(at);
        if (isSeen[finisher * cellCount + helper] === 0) levels[levels.length - 1].push((finisher << 16) | helper);
        isSeen[finisher * cellCount + helper] = 1;
      }
    }
  }

  for (let moves = 0; moves < solo.length; moves++) {
    for (const cell of solo[moves]) isSeen.fill(1, cell * cellCount, (cell + 1) * cellCount);
    if (moves === 0) continue;
    levels.push([]);
    for (let side = 0; side < 4; side++) {
      for (const cell of solo[moves - 1]) {
        if (isOpen(config, cell, side)) undoSlide(cell, cell + strides[side], side, true);
      }
      for (const pair of levels[moves - 1]) {
        undoSlide(finisherOf(pair), helperOf(pair), side, true);
        undoSlide(helperOf(pair), finisherOf(pair), side, false);
      }
    }
  }
  return levels;
}
