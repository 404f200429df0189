// The one reader of users' files: whatever way a file was saved, every puzzle sees the same text.
import { Failure } from "../failure.ts";

/** Text for a puzzle, with what it takes to point back into the file. */
export interface Text {
  text: string;
  /** The line of the file on which the text starts. */
  firstLine: number;
  /** The columns taken off the start of every line. */
  indent: number;
}

const SITE_MESSAGES: readonly [RegExp, string][] = [
  [/^(Puzzle inputs differ by user\.\s+)?Please log in/i, 'the site\'s "please log in" text'],
  [/^Please don't repeatedly request/i, "the site's reply for a puzzle that is not unlocked yet"],
  [
    /^(<!doctype html|<html)[\s\S]*(Advent of Code|log in)/i,
    'a web page of the site, such as its "please log in" page',
  ],
];

/** The text in a file's bytes, unless they are no input at all. `label` is the file's name in messages. */
export function inputText(bytes: Uint8Array, label: string, tidy: boolean): Text {
  const text = decode(bytes, label);
  if (text.trim() === "") throw new Failure(`${label}:1: the file is empty`);
  const [, message] = SITE_MESSAGES.find(([pattern]) => pattern.test(text.trimStart().slice(0, 4096))) ?? [];
  if (message) throw new Failure(`${label}:1: this is not a puzzle input but ${message}; download the input again`);
  return normalise(text, tidy);
}

export function decode(bytes: Uint8Array, label: string): string {
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== "utf-8" && bytes.length % 2 === 1) {
      throw new Failure(`${label}: the file is binary, or UTF-16 that is cut off in the middle of a character`);
    }
    // An old Windows code page, most likely in a comment or a name. A binary file is caught below.
    text = Buffer.from(bytes).toString("latin1");
  }
  // DOS tools end a file with Ctrl-Z, and joining files leaves a BOM at the start of a line.
  if (text.endsWith("\x1a")) text = text.slice(0, -1);
  const control = text.search(/[^\t-\r -\uffff]/);
  if (control < 0) return text.replace(/^\ufeff+/gm, "");
  throw new Failure(`${label}:${text.slice(0, control).split("\n").length}: the file is binary, not text`);
}

/** LF line ends and no empty lines around the text; with `tidy`, no trailing spaces or shared indentation either. */
export function normalise(raw: string, tidy: boolean): Text {
  let lines = raw.split(/\r*\n|\r/);
  if (tidy) lines = lines.map((line) => line.trimEnd());
  const first = Math.max(0, lines.findIndex(Boolean));
  lines = lines.slice(first, lines.findLastIndex(Boolean) + 1);

  const indent = tidy ? sharedIndent(lines) : 0;
  if (indent > 0) lines = lines.map((line) => line.slice(indent));
  return { text: lines.join("\n"), firstLine: first + 1, indent };
}

function sharedIndent(lines: readonly string[]): number {
  let least = lines[0]?.length ?? 0;
  for (const line of lines) if (line !== "") least = Math.min(least, line.length - line.trimStart().length);
  return least;
}

/** Without a BOM, UTF-16 gives itself away by the zero half of each ASCII character. */
function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) return "utf-16be";
  return "utf-8";
}
