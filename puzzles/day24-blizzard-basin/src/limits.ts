/** The valley's cells times the route's minutes. Past it a picture leaves the blizzards out. */
export const MAX_DRAWN_CELLS = 2 ** 23;
