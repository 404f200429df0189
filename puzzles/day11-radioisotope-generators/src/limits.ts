/** The most elements that `generate` makes. Each new element is checked against all the others. */
export const MAX_GENERATED_SIZE = 500;
