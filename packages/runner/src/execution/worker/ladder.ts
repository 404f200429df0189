import type { Ladder, Puzzle } from "@switchback/puzzle";
import type { PartNumber } from "../../answers/answer.ts";

/** A part that is a bare function is a ladder of one rung. */
export function ladderOf(puzzle: Puzzle, part: PartNumber): Ladder<unknown> {
  const written = puzzle[`part${part}`] ?? { variants: [] };
  return typeof written === "function" ? { variants: [{ name: "default", idea: "", solve: written }] } : written;
}
