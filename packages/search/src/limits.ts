/** The largest `size` that gets arrays with a place for every key. A larger array (512 MiB) would be mostly unused. */
export const MAX_DENSE_SIZE = 2 ** 27;
/** How deeply arrays and objects may be nested in a value. */
export const MAX_VALUE_DEPTH = 1024;
/** The 32-bit words that one value may take: about one for each of its numbers and strings. */
export const MAX_VALUE_WORDS = 2 ** 28;
/** The words that all the values of one search, `ValueMap` or `ValueSet` may take. */
export const MAX_TABLE_WORDS = 2 ** 30;
/** The memory in which `findCycle` keeps states. Past it, only some are kept, and a few are computed again. */
export const MAX_CYCLE_MIB = 64;
