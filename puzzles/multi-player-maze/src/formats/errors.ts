import { type Grid, parseGrid } from "@switchback/grid";
import { ParseError } from "@switchback/puzzle";

const FORMATS_READ = "the formats read are a drawn maze (S G # .) and a MovingAI scenario (.scen) with its .map";

type Place = { line: number; column?: number };

/** `parseGrid`, with each fault that has a place put in the caller's words. */
export function parseCells(text: string, allowed: string, reword: (cause: string, place: Place) => ParseError): Grid {
  try {
    return parseGrid(text, { allowed });
  } catch (error) {
    if (!(error instanceof Error && "line" in error && "column" in error)) throw error;
    throw reword(error.message, { line: Number(error.line), column: Number(error.column) });
  }
}

/** The error for a text that may be in the format of another program. */
export function foreignFormat(cause: string, place: Place): ParseError {
  return new ParseError(`${cause}; ${FORMATS_READ}`, place);
}
