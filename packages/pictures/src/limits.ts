// A recording ends at the frame that would pass one of these.

export const MAX_RECORDED_FRAMES = 100_000;

/** The cells and marks that change, and the characters of the titles, over all frames. */
export const MAX_RECORDED_CHANGES = 2 ** 24;

/** The rectangle around all frames. */
export const MAX_RECORDED_CELLS = 2 ** 22;
/** `toDot` writes a line for each node and each edge. */
export const MAX_DRAWN_GRAPH_LINES = 50_000;
