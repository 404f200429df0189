import { ParseError } from "@switchback/puzzle";

const FORMATS_READ = "the formats read are a drawn maze (S G # .) and a MovingAI scenario (.scen) with its .map";

/** Where the grid package found a fault, and its words for it. Any other error is thrown on. */
export function gridFault(error: unknown): { cause: string; line: number; column: number } {
  if (!(error instanceof Error && "line" in error && "column" in error)) throw error;
  return { cause: error.message, line: Number(error.line), column: Number(error.column) };
}

/** The error for a text that may be in the format of another program. */
export function foreignFormat(cause: string, place: { line: number; column?: number }): ParseError {
  return new ParseError(`${cause}; ${FORMATS_READ}`, place);
}
