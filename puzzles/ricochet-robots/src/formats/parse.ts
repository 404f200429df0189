import { normalise, ParseError } from "@switchback/puzzle";
import type { Game } from "../rules/game.ts";
import { looksLikeDrawing, parseDrawing } from "./drawing.ts";
import { looksLikeFacts, parseFacts } from "./facts.ts";
import { gameIdsOn, parseGameId } from "./game-id.ts";
import { parseJson } from "./json.ts";
import { linkFault, linkFields, looksLikeLink } from "./link.ts";
import { looksLikeSavedBoard, parseSavedBoard } from "./saved-board.ts";
import { FORMATS, quoted, withPlainSpaces } from "./setup.ts";
import { splitPositions } from "./split.ts";

/** Reads one position, in any format. With `diagonals`, the D faces of the printed tiles have theirs. */
export function parseGame(pasted: string, { diagonals = false }: { diagonals?: boolean } = {}): Game {
  const text = withPlainSpaces(pasted);
  if (/^\s*(\{|\[\s*([-\d"[{\]]|$))/.test(text)) return parseJson(text);
  if (looksLikeDrawing(text)) return parseDrawing(text);
  if (looksLikeLink(text)) return parseLinkedGame(linkFields(text), diagonals);
  if (looksLikeSavedBoard(text)) return parseSavedBoard(text, diagonals);
  if (looksLikeFacts(text)) return parseFacts(text);
  const [firstLine] = text.split("\n", 1);
  const [id] = gameIdsOn(firstLine);
  if (id !== undefined) return parseGameId(id, diagonals);
  throw new ParseError(`expected ${FORMATS}, not ${quoted(firstLine)}`, { line: 1 });
}

export function parseLinkedGame(fields: URLSearchParams, diagonals = false): Game {
  const rules = { mustRicochet: fields.has("mustRicochet"), noRebounds: fields.has("noRebounds") };
  const [position] = splitPositions(normalise(fields.get("position") ?? "", true).text);
  try {
    return { ...parseGame(position.text, { diagonals }), ...rules };
  } catch (error) {
    throw error instanceof ParseError ? linkFault(error.message) : error;
  }
}
