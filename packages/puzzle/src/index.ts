export type { Context, Counters, Option, ParseContext } from "./context.ts";
export { Declined, LimitError, ParseError } from "./errors.ts";
export { MemoryBudget } from "./memory-budget.ts";
export type { Color, Diagonal, Mark, Picture, Piece, Point, Terrain, Wall } from "./picture.ts";
export type { Answer, Example, Ladder, Outcome, Position, Puzzle, Variant } from "./puzzle.ts";
export { definePuzzle, UNSOLVED } from "./puzzle.ts";
export { type Random, seededRandom } from "./random.ts";
export { joinWork, type SharedWork, shareWork } from "./share-work.ts";
export { integers, lines, paragraphs } from "./text.ts";
