import type { Cell } from "./game.ts";
import { HISTORY_BITS, type History } from "./history.ts";

/** A robot as 16 bits: its cell, and below that its history. Tokens sort by cell. */
export type Token = number;

export const tokenOf = (cell: Cell, history: History): Token => (cell << HISTORY_BITS) | history;
export const cellOf = (token: Token): Cell => token >> HISTORY_BITS;
export const historyOf = (token: Token): History => token & ((1 << HISTORY_BITS) - 1);
