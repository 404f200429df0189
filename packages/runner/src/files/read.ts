// The one reader of users' files: whatever way a file was saved, every puzzle sees the same text.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { lines, normalise, type Text } from "@switchback/puzzle";
import { causeOf, Failure, Status } from "../failure.ts";
import { MAX_FILE_LINES, MAX_FILE_MIB, MIB } from "../limits.ts";
import { protect } from "./gate.ts";

const CHUNK_BYTES = 64 * 1024;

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

/** UTF-8, or UTF-16 if a BOM says so. A byte that is neither becomes U+FFFD. */
export function decode(bytes: Uint8Array, label: string): string {
  let text = legacyHookDecode(bytes);
  if (hasTooMany("\n", text) || hasTooMany("\r", text)) {
    throw new Failure(`${label}: the file is over the limit of ${MAX_FILE_LINES} lines; split it up`, Status.limit);
  }
  // DOS tools end a file with Ctrl-Z, and joining files leaves a BOM at the start of a line.
  if (text.endsWith("\x1a")) text = text.slice(0, -1);
  const control = text.search(/[^\t-\r -\uffff]/);
  if (control < 0) return text.replace(/^\ufeff+/gm, "");
  const line = lines(normalise(`.${text.slice(0, control)}.`, false).text).length;
  throw new Failure(`${label}:${line}: the file is binary, or UTF-16 without a BOM; save it as UTF-8 text`);
}

function hasTooMany(lineEnd: string, text: string): boolean {
  if (text.length <= MAX_FILE_LINES) return false;
  let count = 0;
  for (let at = text.indexOf(lineEnd); at >= 0 && count <= MAX_FILE_LINES; at = text.indexOf(lineEnd, at + 1)) count++;
  return count > MAX_FILE_LINES;
}

/** Within the size limit. A pipe has no size to check beforehand, so bytes are counted as they come. */
export function readBytes(path: string, label: string): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    checkSize(fstatSync(descriptor).size, label);
    const chunks: Buffer[] = [];
    for (let total = 0; ; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
      checkSize(total, label);
    }
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`${label}: ${causeOf(error)}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export async function readStandardInput(label: string): Promise<Buffer> {
  // Standard input may be a redirected file.
  protect("/dev/stdin");
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of process.stdin.readable ? process.stdin : []) {
    chunks.push(chunk);
    total += chunk.length;
    checkSize(total, label);
  }
  return Buffer.concat(chunks);
}

function checkSize(bytes: number, label: string): void {
  if (bytes <= MAX_FILE_MIB * MIB) return;
  throw new Failure(`${label}: the file is over the size limit of ${MAX_FILE_MIB} MiB; split it up`, Status.limit);
}
