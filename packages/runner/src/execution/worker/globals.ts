/** The names of this thread's globals before any puzzle was loaded. */
export const ORIGINAL_GLOBALS: ReadonlySet<string> = new Set(Object.getOwnPropertyNames(globalThis));
