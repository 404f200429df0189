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
