/** The most cells in a map, as in one of 4,096 by 4,096. A personal input has 19,881. */
export const MAX_CELLS = 2 ** 24;

/** The most junctions on one hike that a recursive variant will follow: each costs a frame of the call stack. */
export const MAX_RECURSION = 2000;

/** The most open cells that those variants, and the DOT file, will hold in a graph in order to contract it. */
export const MAX_GRAPH_CELLS = 2 ** 20;
