/** The most rows, and the most columns, of a maze or a map. */
export const MAX_SIDE = 100_000;

/** The most cells, walls included: 4,096 by 4,096. */
export const MAX_CELLS = 16_777_216;

export const MAX_PLAYERS = 1_000_000;
