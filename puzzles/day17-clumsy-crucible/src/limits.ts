/** The most blocks a side that `generate` makes. The input then still fits in a file that `solve` accepts. */
export const MAX_GENERATED_SIZE = 8000;
