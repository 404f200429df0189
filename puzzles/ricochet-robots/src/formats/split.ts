import { lines, type Position } from "@switchback/puzzle";
import { looksLikeGameId } from "./game-id.ts";

/** Cuts a file into its positions. A damaged one is passed on as it is, so that it alone is refused. */
export function splitPositions(text: string): Position[] {
  const rows = lines(text);
  const isArray = /^\s*\[/.test(text);
  const isJsonLines = !isArray && rows.some((row) => row.startsWith("{") && row.endsWith("}"));
  let positions: Position[] = [];
  if (isJsonLines) positions = byLine(rows).map(withId);
  else if (isArray || /^\s*\{/.test(text)) positions = byBraces(text, isArray).map(withId);
  else if (rows.some(looksLikeGameId)) positions = byLine(rows).flatMap(gameIds);
  return positions.length > 0 ? positions : [{ text, line: 1 }];
}

function byLine(rows: readonly string[]): Position[] {
  return rows
    .map((row, index) => ({ text: row.trim(), line: index + 1 }))
    .filter(({ text }) => text !== "" && !text.startsWith("#"));
}

function gameIds({ text, line }: Position): Position[] {
  return text.split(/[\s,;](?=[\da-f]{4}\+)/i).map((id) => ({ text: id, line }));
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
  try {
    const { id } = JSON.parse(position.text);
    return typeof id === "string" || typeof id === "number" ? { ...position, id } : position;
  } catch {
    return position;
  }
}
