// The ways in which lines get fewer or shorter.
import { range } from "es-toolkit";
import { tokensOf, WORD, wordsOf } from "./line-rules.ts";
import type { LinesBlock } from "./outline.ts";
import { removeRuns, type Try } from "./removal.ts";

type LinesPass = (block: LinesBlock, accepts: Try<string>) => Promise<void>;

/** A nested list's item, with its brackets and its comma, or a phrase such as `, 3 blue`. */
const LONGEST_TOKEN_RUN = 6;

export const removeLines: LinesPass = async ({ lines, hasHeading, hasFixedSize, isOptional }, accepts) => {
  if (hasFixedSize) return;
  const [kept, others] = [lines.slice(0, Number(hasHeading)), lines.slice(Number(hasHeading))];
  // A heading keeps at least one line under it.
  await removeRuns(others, async (left) => (isOptional || left.length > 0) && accepts([...kept, ...left]), 3);
};

/** Removes the same words from every line of a table, each with what stands before it. */
export const removeTableColumns: LinesPass = async ({ lines, rules }, accepts) => {
  if (!rules.isTable || lines.length < 2) return;
  const cells = lines.map((line) => line.match(/[^\p{L}\d]*[\p{L}\d]+|[^\p{L}\d]+$/gu) ?? []);
  await removeRuns(range(wordsOf(lines[0]).length), async (kept) => {
    const columns = new Set(kept);
    const isKept = (cell: string, index: number): boolean => columns.has(index) || wordsOf(cell).length === 0;
    const smaller = cells.map((row) =>
      row
        .filter(isKept)
        .join("")
        .replace(columns.has(0) ? /^/ : /^[\s,]+/, ""),
    );
    return smaller.every(rules.allows) && accepts(smaller);
  });
};

export const removeTokens = onEachLine((line, accepts) =>
  removeRuns(tokensOf(line), (kept) => accepts(kept.join("")), LONGEST_TOKEN_RUN),
);

export const removeCharacters = onEachLine((line, accepts) =>
  removeRuns([...line], (kept) => accepts(kept.join("")), 2),
);

/** Takes away a pair of brackets and keeps what is between them, which no removal of one run can do. */
export const unwrapBrackets = onEachLine(async (line, accepts) => {
  const open: number[] = [];
  for (let at = 0; at < line.length; at++) {
    if ("([{".includes(line[at])) open.push(at);
    const from = ")]}".includes(line[at]) ? open.pop() : undefined;
    if (from !== undefined && (await accepts(line.slice(0, from) + line.slice(from + 1, at) + line.slice(at + 1))))
      return;
  }
});

/** Tries a single digit in place of each longer number. Removing its digits one by one may not get there. */
export const shortenNumbers = onEachLine(async (line, accepts) => {
  let tokens = tokensOf(line);
  for (const [index, token] of tokens.entries()) {
    for (const digit of /^-?\d{2,}$/.test(token) ? ["1", "2", "9"] : []) {
      const smaller = tokens.with(index, digit);
      if (!(await accepts(smaller.join("")))) continue;
      tokens = smaller;
      break;
    }
  }
});

/** Renames a word everywhere in the lines, where shortening it in one place would break what refers to it. */
export function renamed(lines: readonly string[], word: string, name: string): string[] {
  return lines.map((line) => line.replace(WORD, (each) => (each === word ? name : each)));
}

/** Makes a pass out of an edit of one line. It sees to it that the edited line keeps the rules. */
function onEachLine(edit: (line: string, accepts: (line: string) => Promise<boolean>) => Promise<void>): LinesPass {
  return async ({ lines: original, rules, hasHeading }, accepts) => {
    let lines = original;
    for (const [index, line] of original.entries()) {
      if (index === 0 && hasHeading) continue;
      const wordCount = rules.isTable && lines.length > 1 ? wordsOf(line).length : undefined;
      await edit(line, async (edited) => {
        const keepsRules = rules.allows(edited) && (wordCount === undefined || wordsOf(edited).length === wordCount);
        if (!(keepsRules && (await accepts(lines.with(index, edited))))) return false;
        lines = lines.with(index, edited);
        return true;
      });
    }
  };
}
