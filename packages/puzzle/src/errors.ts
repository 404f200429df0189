// The runner tells errors apart by `code`, not by class, so packages that do not depend on this one can raise them too.

/** Where a fault is in an input. Lines and columns count from 1, within the text that `parse` was given. */
interface Place {
  line?: number;
  column?: number;
  /** The name of another file that the input refers to, when the fault is there. */
  file?: string;
}

/** The input is not valid. The runner adds the file's name and exits with status 2. */
export class ParseError extends Error {
  override readonly name = "ParseError";
  readonly code = "BAD_INPUT";
  readonly line: number | undefined;
  readonly column: number | undefined;
  readonly file: string | undefined;

  constructor(cause: string, place: Place = {}) {
    super(cause);
    this.line = place.line;
    this.column = place.column;
    this.file = place.file;
  }
}

/** A limit of size or memory was reached: exit status 3. The runner adds how to raise the memory limit. */
export class LimitError extends Error {
  override readonly name = "LimitError";
  readonly code: "SIZE_LIMIT" | "MEMORY_LIMIT";

  constructor(limit: "size" | "memory", message: string) {
    super(message);
    this.code = limit === "size" ? "SIZE_LIMIT" : "MEMORY_LIMIT";
  }
}

/** This variant cannot do this valid input, and says why instead of being wrong: "more than 64 junctions". */
export class Declined extends Error {
  override readonly name = "Declined";
  readonly code = "DECLINED";
}
