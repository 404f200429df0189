/** The rectangle that `showGrid` draws for a `SparseGrid`. Two points far apart would otherwise fill the memory. */
export const MAX_SPARSE_CELLS = 2 ** 24;
