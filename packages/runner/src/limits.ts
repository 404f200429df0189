import { totalmem } from "node:os";

export const MIB = 2 ** 20;
export const MAX_FILE_MIB = 64;
export const MAX_FILE_LINES = 16_777_216;
/** @public The table of limits is checked against it. */
export const DEFAULT_MEMORY_MIB = 2048;
export const MAX_SHOWN_GRAPHS = 20;
export const MAX_MEMORY_MIB = 1_048_576;
export const MAX_STACK_MIB = 1024;
export const MAX_THREADS = 64;

/** The default memory limit, lowered on a machine or in a container that could not honour it. */
export function defaultMemoryMib(): number {
  const available = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.min(DEFAULT_MEMORY_MIB, Math.floor(available / MIB / 2));
}
