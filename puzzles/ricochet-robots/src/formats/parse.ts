import { ParseError } from "@switchback/puzzle";
import type { Game } from "../rules/game.ts";
import { looksLikeDrawing, parseDrawing } from "./drawing.ts";
import { looksLikeFacts, parseFacts } from "./facts.ts";
import { gameIdsOn, parseGameId } from "./game-id.ts";
import { parseJson } from "./json.ts";
import { looksLikeSavedBoard, parseSavedBoard } from "./saved-board.ts";
import { FORMATS, quoted } from "./setup.ts";

/** Reads one position, in any format. With `diagonals`, the D faces of the printed tiles have theirs. */
export function parseGame(text: string, { diagonals = false }: { diagonals?: boolean } = {}): Game {
  if (/^\s*(\{|\[\s*([-\d"[{\]]|$))/.test(text)) return parseJson(text);
  if (looksLikeDrawing(text)) return parseDrawing(text);
  if (looksLikeSavedBoard(text)) return parseSavedBoard(text, diagonals);
  if (looksLikeFacts(text)) return parseFacts(text);
  const [firstLine] = text.split("\n", 1);
  const [id] = gameIdsOn(firstLine);
  if (id !== undefined) return parseGameId(id, diagonals);
  throw new ParseError(`expected ${FORMATS}, not ${quoted(firstLine)}`, { line: 1 });
}
