/** The most components that `generate` makes. Past it, making the input takes too long. */
export const MAX_GENERATED_SIZE = 200_000;
