/** The text is no grid. Lines and columns count from 1. */
export class GridError extends Error {
  override readonly name = "GridError";
  readonly code = "BAD_INPUT";
  readonly line: number;
  readonly column: number;

  constructor(cause: string, line: number, column: number) {
    super(cause);
    this.line = line;
    this.column = column;
  }
}

export class GridSizeError extends Error {
  override readonly name = "GridSizeError";
  readonly code = "SIZE_LIMIT";
}
