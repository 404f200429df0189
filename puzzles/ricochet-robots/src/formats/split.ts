import { lines, type Position } from "@switchback/puzzle";
import { looksLikeDrawing } from "./drawing.ts";
import { looksLikeFacts, withoutFactComments } from "./facts.ts";
import { gameIdsOn } from "./game-id.ts";
import { looksLikeLink } from "./link.ts";
import { START_PATTERN } from "./saved-board.ts";
import { isComment, lineAt, orUndefined, withPlainSpaces } from "./setup.ts";

/** Cuts a file into its positions. A damaged one is passed on as it is, so that it alone is refused. */
export function splitPositions(pasted: string): Position[] {
  const whole = withPlainSpaces(pasted);
  const rows = lines(whole);
  const skipped = Math.max(0, rows.findIndex(hasContent));
  const text = skipped === 0 ? whole : rows.slice(skipped).join("\n");
  const positions = positionsIn(text, rows.slice(skipped));
  if (positions.length === 0) return [{ text, line: skipped + 1 }];
  return positions.map((position) => ({ ...position, line: position.line + skipped }));
}

/** None, if the text is in a format that holds just one. */
function positionsIn(text: string, rows: readonly string[]): Position[] {
  if (looksLikeDrawing(text) || looksLikeFacts(text)) return [];
  if (/^\s*\[\s*([[{\]]|$)/.test(text)) return byBraces(text, true).map(withId);
  const isJsonLine = (row: string): boolean => row.startsWith("{") && row.endsWith("}");
  if (rows.some(isJsonLine) && orUndefined(() => JSON.parse(text)) === undefined) return byLine(rows).map(withId);
  if (/^\s*\{/.test(text)) return byBraces(text, false).map(withId);
  if (START_PATTERN.test(text)) return savedBoards(text);
  if (rows.some(looksLikeLink)) return byLine(rows).flatMap(gameIds);
  const listed = byLine(lines(withoutFactComments(text)));
  return listed.some((position) => gameIdsOn(position.text).length > 0) ? listed.flatMap(gameIds) : [];
}

function hasContent(row: string): boolean {
  return row.trim() !== "" && !isComment(row);
}

function byLine(rows: readonly string[]): Position[] {
  return rows.flatMap((row, index) => (hasContent(row) ? [{ text: row.trim(), line: index + 1 }] : []));
}

function gameIds(position: Position): Position[] {
  const ids = gameIdsOn(position.text);
  return ids.length > 0 ? ids.map((text) => ({ text, line: position.line })) : [position];
}

/** Saved boards come from posts, so they may be broken over lines and have other text around them. */
function savedBoards(text: string): Position[] {
  const uncommented = lines(text).map((row) => (isComment(row) ? "" : row));
  const [before, ...boards] = `\n${uncommented.join("\n")}`.split(new RegExp(`(?=${START_PATTERN.source})`));
  let line = lineAt(before, before.length) - 1;
  return boards.map((board) => {
    const position = { text: board.trimEnd(), line };
    line += lineAt(board, board.length) - 1;
    return position;
  });
}

/** The values of a JSON array, or a run of values, however they are laid out. */
function byBraces(text: string, isArray: boolean): Position[] {
  const positions: Position[] = [];
  let line = 1;
  let depth = 0;
  let isInString = false;
  let isClosed = !isArray;
  let open: { offset: number; line: number } | undefined;

  function endValue(end: number): void {
    if (open !== undefined) positions.push({ text: text.slice(open.offset, end).trimEnd(), line: open.line });
    open = undefined;
  }

  for (let offset = isArray ? text.indexOf("[") + 1 : 0; offset < text.length; offset++) {
    const character = text[offset];
    if (character === "\n") {
      line++;
      isInString = false;
    } else if (isInString) {
      if (character === "\\") offset++;
      isInString = character !== '"';
    } else if (depth === 0 && (character === "," || (character === "]" && !isClosed))) {
      endValue(offset);
      isClosed ||= character === "]";
    } else if (character !== " " && character !== "\t") {
      open ??= { offset, line };
      isInString = character === '"';
      if (character === "{" || character === "[") depth++;
      if ((character === "}" || character === "]") && depth > 0 && --depth === 0) endValue(offset + 1);
    }
  }
  // An array that is cut off between two values has no half of one to show for it, so its bracket stands in.
  if (open === undefined && !isClosed) positions.push({ text: "[", line });
  endValue(text.length);
  return positions;
}

function withId(position: Position): Position {
  const id = orUndefined((): unknown => JSON.parse(position.text).id);
  return typeof id === "string" || typeof id === "number" ? { ...position, id } : position;
}
