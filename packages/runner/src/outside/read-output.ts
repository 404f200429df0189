// An outside program may print in any form. These functions find one part's answer in what it printed.
import { escapeRegExp } from "es-toolkit";

const LABEL = /\bpart[ _]*(\d|one|two)\b\s*[:=]?/gi;
/** What is left of "--- Part 1 ---" or "Part 1 gives:" without the label. Such a line labels the lines below it. */
const REST_OF_HEADING = /^[\s\p{P}\p{S}]*$|:$/u;
/** An answer must not be only a piece of a longer word, decimal number or list. */
const NOTHING_BEFORE = String.raw`(?<![\w-]|\d\.|\w,)`;
const NOTHING_AFTER = String.raw`(?![\w-]|\.\d|,[\w-])`;

/** Splits "Part 1: 5, part 2: 7" before its second label. A single label may stand anywhere, as in "5 (part 1)". */
function piecesOf(line: string): string[] {
  const starts = [0, ...[...line.matchAll(LABEL)].slice(1).map(({ index }) => index)];
  return starts.map((start, piece) => line.slice(start, starts[piece + 1]));
}

function partNamedIn(piece: string): number | undefined {
  const [label] = piece.matchAll(LABEL);
  return label && (Number(label[1]) || ["one", "two"].indexOf(label[1].toLowerCase()) + 1);
}

/**
 * Returns the lines of an output that may hold one part's answer: those that are labelled with that part, and those that
 * have no label. The labels and the other part's lines are left out, because an answer of 2 must not be found in
 * "Part 2", nor part 1's answer in the line for part 2.
 */
export function linesForPart(output: string, part: number): { labelled: string[]; unlabelled: string[] } {
  const labelled: string[] = [];
  const unlabelled: string[] = [];
  let partOfHeading: number | undefined;
  for (const piece of output.split(/\r?\n/).flatMap(piecesOf)) {
    const named = partNamedIn(piece);
    const text = piece.replace(LABEL, "").trim();
    const isHeading = named !== undefined && REST_OF_HEADING.test(text);
    if (named !== undefined) partOfHeading = isHeading ? named : undefined;
    if (isHeading || text === "") continue;
    const owner = named ?? partOfHeading;
    if (owner === undefined) unlabelled.push(text);
    else if (owner === part) labelled.push(text);
  }
  return { labelled, unlabelled };
}

/**
 * Tells whether a text contains an answer whole. For example, 3 is found in "It is 3." but not in "13", "3.5 ms" or the
 * list "3,4". The punctuation between an answer's words may differ, so 3,4 is found in "(3, 4)".
 */
export function mentions(text: string, answer: string): boolean {
  const words = answer.match(/(?:[\w-]|(?<=\d)\.\d)+/g);
  if (!words) return answer !== "" && text.includes(answer);
  const whole = words.map((word) => escapeRegExp(word)).join(String.raw`[^\w-]+`);
  return new RegExp(`${NOTHING_BEFORE}${whole}${NOTHING_AFTER}`).test(text);
}
