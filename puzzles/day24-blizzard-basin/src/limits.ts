/** The valley's cells times the route's minutes. Past it a picture leaves the blizzards out. */
export const MAX_DRAWN_CELLS = 2 ** 23;

/** The most columns that `generate` makes. The input then still fits in a file that `solve` accepts. */
export const MAX_GENERATED_SIZE = 16_000;
