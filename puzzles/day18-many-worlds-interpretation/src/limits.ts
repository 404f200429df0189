/** The most cells a side that `generate` makes. Past it, making the input takes too long. */
export const MAX_GENERATED_SIZE = 2048;
