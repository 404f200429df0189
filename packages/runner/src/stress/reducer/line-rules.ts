// What a shortened line must keep in order to look like the original's lines.
//
// People's parsers accept almost anything, and a disagreement on nonsense teaches nothing. So we learn the lines' shapes.
// A shape is a line's tokens, with each number and name replaced by its class: `move 12 from ab` has the shape
// `move 9 from a`, if `move` and `from` are so common that they must be keywords.
//
// - Where the lines have only a few shapes, a line must keep one of them.
// - Where they have many, as lists of any length do, every three tokens in a row must be a run that the original has.
//   A label before the list, such as `Game 7:`, keeps its shape.
// - Where even those runs are many, the text is free, and any line will do.
import { countBy } from "es-toolkit";

export interface LineRules {
  allows(line: string): boolean;
  isKeyword(word: string): boolean;
  /** Whether all lines have equally many words, as the rows of a table do. They must then keep doing so. */
  isTable: boolean;
}

const TOKEN = /(?<![\p{L}\d])-\d+(?![\p{L}\d])|[\p{L}\d]+|\s+|./gsu;
export const WORD = /[\p{L}\d]+/gu;

/** With fewer lines than this, what they have in common may be chance. */
const MANY_LINES = 8;
const MOST_SHAPES = 12;
const MOST_LABELS = 20;
const MOST_RUNS = 60;
/** A line with a longer row of numbers than this holds a list, which may get shorter. */
const LIST = /(9\n(?:[ ,]\n)+){4}9/;
const KEYWORD_SHARE = 0.05;

export function tokensOf(line: string): string[] {
  return line.match(TOKEN) ?? [];
}

export function wordsOf(line: string): string[] {
  return line.match(WORD) ?? [];
}

/** A line's punctuation alone, with lists cut to one item. It tells lines of different kinds apart. */
export function roughShapeOf(line: string): string {
  const shape = line
    .slice(0, 200)
    .replace(/-?[\p{L}\d]+/gu, "w")
    .replace(/\s+/g, " ");
  return /w/.test(shape) ? shape.replace(/(.{1,8}?)\1+/g, "$1").replace(/(w[ ,]+)+w?$/, "w") : "";
}

export function learnLineRules(lines: readonly string[]): LineRules {
  const words = lines.map(wordsOf);
  const isKeyword = learnKeywords(lines, words);
  const shapeOf = (line: string): string[] =>
    tokensOf(line).map((token) => (isKeyword(token) ? token : classOf(token)));
  const hasKnownShape = learnShapes(lines, shapeOf);
  const widths = learnWidths(words);
  const needsBalance = lines.every(isBalanced);
  const hasPadding = words.flat().some(isPadded);
  const hasSpaceAtEnds = lines.some((line) => line !== line.trim());
  const hasZero = words.flat().includes("0");

  function allows(line: string): boolean {
    if (line.trim() === "" || (!hasSpaceAtEnds && line !== line.trim())) return false;
    const own = wordsOf(line);
    if (own.some((word, index) => word.length !== (widths[index] ?? word.length))) return false;
    if (own.some((word) => (!hasPadding && isPadded(word)) || (!hasZero && word === "0"))) return false;
    return (!needsBalance || isBalanced(line)) && hasKnownShape(line);
  }

  const isTable = lines.length > 1 && words[0].length > 1 && words.every(({ length }) => length === words[0].length);
  return { allows, isKeyword, isTable };
}

function classOf(token: string): string {
  if (/^-?\d+$/.test(token)) return "9";
  if (/^\p{L}+$/u.test(token)) return "a";
  if (/^\p{L}\d+$/u.test(token)) return "a9";
  return /^\s/.test(token) ? " " : /^[\p{L}\d]/u.test(token) ? "w" : token;
}

/** Among many lines, a keyword is a common word. In a few lines, such as `Register A: 729`, every word is one. */
function learnKeywords(lines: readonly string[], words: readonly string[][]): (word: string) => boolean {
  const counts = new Map(
    Object.entries(countBy(words.filter(({ length }) => length > 1).flat(), (word) => ` ${word}`)),
  );
  const labels = [...counts.keys()].filter((word) => /^ \p{L}+$/u.test(word));
  const isLabelled =
    lines.length < MANY_LINES && lines.every((line) => /\d/.test(line)) && labels.length <= MOST_LABELS;
  const least = isLabelled ? 1 : Math.max(3, KEYWORD_SHARE * Math.max(lines.length, words.flat().length / 10));
  return (word) => (counts.get(` ${word}`) ?? 0) >= least && /^\p{L}+$/u.test(word);
}

function learnShapes(lines: readonly string[], shapeOf: (line: string) => string[]): (line: string) => boolean {
  // A text of signs alone, such as `^>v<`, has no words that a shape could describe.
  if (!lines.some((line) => /[\d ,]|\p{L}{3}/u.test(line.replace(/v/g, "")))) return () => true;
  const shapes = new Set(lines.map((line) => shapeOf(line).join("\n")));
  const areFew = shapes.size <= MOST_SHAPES && (shapes.size <= lines.length / 2 || lines.every(isShortPhrase));
  const isList = (shape: string): boolean => LIST.test(shape) || shape.length > 200;
  if (areFew && ![...shapes].some(isList)) return (line) => shapes.has(shapeOf(line).join("\n"));

  function runsOf(line: string): string[] {
    const tokens = ["start", ...shapeOf(line), "end"];
    return tokens.slice(2).map((_, index) => tokens.slice(index, index + 3).join("\n"));
  }
  const runs = new Set(lines.flatMap(runsOf));
  if (runs.size > MOST_RUNS) return () => true;
  const labelOf = (line: string): string => shapeOf(/^[^:]{0,40}:/.exec(line)?.[0] ?? "").join("\n");
  const labels = new Set(lines.map(labelOf));
  return (line) => labels.has(labelOf(line)) && runsOf(line).every((run) => runs.has(run));
}

/** For each place in a line, the length of its word, if that is the same on every line, as a hand's five cards are. */
function learnWidths(words: readonly string[][]): (number | undefined)[] {
  return (words[0] ?? []).map((word, index) => {
    const column = words.map((each) => each[index] ?? "");
    const leastLines = column.every((each) => /^\d*$/.test(each)) ? MANY_LINES : 3;
    return words.length >= leastLines && column.every(({ length }) => length === word.length) ? word.length : undefined;
  });
}

/** Such as `Register A: 729`. It is taken to have a fixed form, even if no other line shows that. */
function isShortPhrase(line: string): boolean {
  return line.length < 80 && /\p{L}{2} .*\d/u.test(line);
}

function isPadded(word: string): boolean {
  return /^0\d+$/.test(word);
}

function isBalanced(line: string): boolean {
  const open: number[] = [];
  for (const character of line) {
    if ("([{".includes(character)) open.push("([{".indexOf(character));
    else if (")]}".includes(character) && open.pop() !== ")]}".indexOf(character)) return false;
  }
  return open.length === 0;
}
