/** The text is no grid, or lacks what the puzzle promises. Lines and columns count from 1. */
export class GridError extends Error {
  override readonly name = "GridError";
  readonly code = "BAD_INPUT";
  readonly line: number | undefined;
  readonly column: number | undefined;

  constructor(cause: string, line?: number, column?: number) {
    super(cause);
    this.line = line;
    this.column = column;
  }
}

export class GridSizeError extends Error {
  override readonly name = "GridSizeError";
  readonly code = "SIZE_LIMIT";
}

/** Invisible characters go by number, so that they can be found and never reach a terminal. */
export function nameOf(codePoint: number): string {
  const character = String.fromCodePoint(codePoint);
  if (character === " ") return "space";
  if (/[\p{C}\p{Z}]/u.test(character)) return `character U+${codePoint.toString(16).toUpperCase().padStart(4, "0")}`;
  return `"${character}"`;
}

/** The walks keep cells in 32-bit integers. */
export const MAX_CELLS = 2 ** 31 - 1;

/** A value for a message, written so that `3`, `3n`, `"3"` and `[3]` can be told apart. */
export function shown(value: unknown): string {
  if (typeof value === "bigint") return `the bigint ${value}`;
  if (Array.isArray(value)) return `[${value.join(", ")}]`;
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}
