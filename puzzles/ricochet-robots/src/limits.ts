/** The most cells on a board, in any shape: 64 by 64, say. The printed board has 256. */
export const MAX_CELLS = 4096;

/** The longest solution that the default variant looks for. The longest known on the printed board has 25 moves. */
export const MAX_MOVES = 30_000;

/** The most games that the generator deals into one file. */
export const MAX_DEALT = 100_000;
