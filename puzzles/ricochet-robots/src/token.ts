import type { Cell } from "./game.ts";
import type { Axes } from "./rules.ts";

/** A robot as one small number: its cell, then two bits for the axes that it owes. Tokens sort by cell. */
export type Token = number;

export const tokenOf = (cell: Cell, owed: Axes): Token => (cell << 2) | owed;
export const cellOf = (token: Token): Cell => token >> 2;
export const owedBy = (token: Token): Axes => token & 3;
