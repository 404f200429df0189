import { ParseError } from "@switchback/puzzle";
import type { Game } from "../game.ts";
import { looksLikeDrawing, parseDrawing } from "./drawing.ts";
import { looksLikeFacts, parseFacts } from "./facts.ts";
import { looksLikeGameId, parseGameId } from "./game-id.ts";
import { parseJson } from "./json.ts";
import { quoted } from "./setup.ts";

/** Reads one position in any of the four forms, which their first characters tell apart. */
export function parseGame(text: string): Game {
  if (/^\s*[[{]/.test(text)) return parseJson(text);
  if (looksLikeDrawing(text)) return parseDrawing(text);
  if (looksLikeGameId(text)) return parseGameId(text);
  if (looksLikeFacts(text)) return parseFacts(text);
  const found = quoted(text.split("\n", 1)[0]);
  throw new ParseError(`expected JSON, a game ID, ASP facts or a drawn board, not ${found}`, { line: 1 });
}
