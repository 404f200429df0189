/** The most cells on a board, in any shape: 64 by 64, say. The printed board has 256. */
export const MAX_CELLS = 4096;

/** The longest solution that the default variant looks for. The longest known on the printed board has 25 moves. */
export const MAX_MOVES = 30_000;

/** The most states that the default variant holds, however much memory it is allowed. They take 4.5 GiB. */
export const MAX_STATES = 2 ** 27;

/** The most games that the generator deals into one file. */
export const MAX_DEALT = 100_000;

/** The most states that `dfs` visits. Without a limit it could run for years on a small board with no solution. */
export const MAX_DFS_STATES = 50_000_000;

/** The most solutions that `--all` lists. It counts the rest. */
export const MAX_LISTED = 100;

/** The most distinct beginnings of one length that `--all` tells apart. Past it, the count is a lower bound. */
export const MAX_COUNTED = 250_000;

/** The most steps that the page can undo. The browser's Back reaches earlier boards and rounds. */
export const MAX_UNDONE = 200;
