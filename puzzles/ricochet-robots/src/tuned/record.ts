// A node of the search is a record of six 32-bit words.

import type { Cell, Side } from "../game.ts";
import type { Token } from "../token.ts";

/** A state is always five tokens. `ABSENT` stands for each robot that the game lacks. */
export const TOKENS = 5;
export const ABSENT: Token = 0x7fff;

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
/** Bit `4 * robot + side` is set while that move has yet to be followed. Above those is the last pass's stamp. */
export const PENDING = 5;
export const RECORD = 6;

/** A move as `from` (12 bits), `to` (12 bits) and then its bit's place in the parent's `PENDING` word. */
export type Slide = number;

export const slideOf = (from: Cell, to: Cell, move: number): Slide => from | (to << 12) | (move << 24);
export const originOf = (slide: Slide): Cell => slide & 0xfff;
export const endOf = (slide: Slide): Cell => (slide >> 12) & 0xfff;
export const moveOf = (slide: Slide): number => slide >> 24;
export const sideOf = (slide: Slide): Side => moveOf(slide) & 3;

export function allMoves(robotCount: number): number {
  return (1 << (4 * robotCount)) - 1;
}

export function withoutStamp(pending: number): number {
  return pending & allMoves(TOKENS);
}

/** Marks a node that this pass is done with. Every pass stamps every node, so two stamps can take turns. */
export function stampFor(limit: number): number {
  return 1 << (4 * TOKENS + (limit & 1));
}

export function depthAt(records: Int32Array, at: number): number {
  return records[at + TOKEN_4_DEPTH] >> 16;
}

export function readTokens(records: Int32Array, at: number, tokens: Int32Array): void {
  tokens[0] = records[at + TOKENS_0_1] & 0xffff;
  tokens[1] = records[at + TOKENS_0_1] >> 16;
  tokens[2] = records[at + TOKENS_2_3] & 0xffff;
  tokens[3] = records[at + TOKENS_2_3] >> 16;
  tokens[4] = records[at + TOKEN_4_DEPTH] & 0xffff;
}

export function writeTokens(records: Int32Array, at: number, tokens: Int32Array, depth: number): void {
  records[at + TOKENS_0_1] = tokens[0] | (tokens[1] << 16);
  records[at + TOKENS_2_3] = tokens[2] | (tokens[3] << 16);
  records[at + TOKEN_4_DEPTH] = tokens[4] | (depth << 16);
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
