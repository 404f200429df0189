/** The most blueprints that `generate` makes. The input then still fits in a file that `solve` accepts. */
export const MAX_GENERATED_SIZE = 300_000;
