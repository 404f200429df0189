// A node of the search is a record of six 32-bit words.

import type { MoveNumber } from "../board/slides.ts";
import { type State, TOKENS } from "./state.ts";

/** A node's number, from 1. */
export type Node = number;
export const NO_NODE: Node = 0;

// The first three words are six halves: the five tokens, and then the number of moves from the start.
export const TOKENS_0_1 = 0;
const TOKENS_2_3 = 1;
const TOKEN_4_DEPTH = 2;
export const PARENT = 3;
/** The `Slide` that led here from the parent. */
export const LAST_SLIDE = 4;
/** The bit of a `MoveNumber` is set while that move has yet to be followed. Above those is the last pass's stamp. */
export const PENDING = 5;
export const RECORD = 6;

/** The `PENDING` word of a node from which one move finishes. */
export const FINISHES = 1 << (4 * TOKENS + 2);

export function startRecord(start: State, robotCount: number): Int32Array {
  const record = new Int32Array(RECORD);
  writeState(record, 0, start, 0);
  record[PENDING] = allMoves(robotCount);
  return record;
}

export function allMoves(robotCount: number): number {
  return (1 << (4 * robotCount)) - 1;
}

export function pendingMoves(word: number): number {
  return word & allMoves(TOKENS);
}

/** Marks a node that this pass is done with. Every pass stamps every node, so two stamps can take turns. */
export function stampFor(limit: number): number {
  return 1 << (4 * TOKENS + (limit & 1));
}

/** Takes back a move whose child could not be kept, so that this pass comes to its node again. */
export function makePending(records: Int32Array, node: Node, move: MoveNumber): void {
  const at = RECORD * node + PENDING;
  if (records[at] !== FINISHES) records[at] = pendingMoves(records[at]) | (1 << move);
}

export function depthAt(records: Int32Array, at: number): number {
  return records[at + TOKEN_4_DEPTH] >> 16;
}

export function readState(records: Int32Array, at: number, state: State): void {
  state[0] = records[at + TOKENS_0_1] & 0xffff;
  state[1] = records[at + TOKENS_0_1] >>> 16;
  state[2] = records[at + TOKENS_2_3] & 0xffff;
  state[3] = records[at + TOKENS_2_3] >>> 16;
  state[4] = records[at + TOKEN_4_DEPTH] & 0xffff;
}

export function stateAt(records: Int32Array, node: Node): State {
  const state = new Int32Array(TOKENS);
  readState(records, RECORD * node, state);
  return state;
}

export function writeState(records: Int32Array, at: number, state: State, depth: number): void {
  records[at + TOKENS_0_1] = state[0] | (state[1] << 16);
  records[at + TOKENS_2_3] = state[2] | (state[3] << 16);
  records[at + TOKEN_4_DEPTH] = state[4] | (depth << 16);
}

export function hashAt(records: Int32Array, at: number): number {
  const token4 = records[at + TOKEN_4_DEPTH] & 0xffff;
  const first = Math.imul(records[at + TOKENS_0_1], 0x9e3779b1);
  const second = Math.imul(first ^ (first >>> 15) ^ records[at + TOKENS_2_3], 0x85ebca6b);
  return Math.imul(second ^ (second >>> 15) ^ token4, 0xc2b2ae35);
}

export function isSameState(records: Int32Array, at: number, others: Int32Array, otherAt: number): boolean {
  const differences =
    (records[at + TOKENS_0_1] ^ others[otherAt + TOKENS_0_1]) |
    (records[at + TOKENS_2_3] ^ others[otherAt + TOKENS_2_3]) |
    ((records[at + TOKEN_4_DEPTH] ^ others[otherAt + TOKEN_4_DEPTH]) & 0xffff);
  return differences === 0;
}
