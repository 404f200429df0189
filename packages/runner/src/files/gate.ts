// Every file that a command writes goes through here. A write is whole or not at all, follows links and keeps the
// file's mode, and an output never replaces a file that the run has read, or one that is the user's own.
import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { causeOf, Failure } from "../failure.ts";
import { warn } from "../terminal/output.ts";
import { identityOf } from "./identity.ts";
import { objectionTo } from "./ownership.ts";
import { displayPath } from "./paths.ts";
import { noteWritten } from "./written-notes.ts";

/** Most runs write nothing, so a file is looked up on the disk only when the first output is checked. */
const unidentified = new Set<string>();
const protectedPaths = new Map<string, string>();

let root = process.cwd();

/** Names the folder whose inputs/ and .switchback/ hold the user's personal inputs and stores. */
export function guardHome(folder: string): void {
  root = folder;
}

/** Marks a file as one that this run reads. */
export function protect(path: string): void {
  unidentified.add(path);
}

/** Whether a path leads to a file that this run reads, by any name or link. */
export function isProtected(path: string): boolean {
  for (const each of unidentified) {
    const identity = identityOf(each);
    if (identity) protectedPaths.set(identity, each);
  }
  unidentified.clear();
  const identity = identityOf(path);
  const original = identity && protectedPaths.get(identity);
  // Under --watch, a file that was read may have been deleted since, and a new file may have got its inode number.
  return original !== undefined && identityOf(original) === identity;
}

/** Throws a `Failure` if `writeOutput` would refuse the path. Call it before slow work. */
export function checkOutput(path: string): void {
  if (isProtected(path)) throw new Failure(`Cannot write ${displayPath(path)}: this run reads that file.`);
  const objection = withCause(path, () => objectionTo(root, path));
  if (objection) throw refusal(path, objection);
}

function refusal(path: string, objection: string): Failure {
  return new Failure(`Cannot write ${displayPath(path)}: ${objection}. Nothing was changed; choose another name.`);
}

/** Writes a result of the run. */
export function writeOutput(path: string, contents: string): void {
  checkOutput(path);
  updateFile(path, contents);
  noteWritten(root, path, contents);
}

export function writeAndTell(path: string, contents: string): void {
  writeOutput(path, contents);
  warn(`Wrote ${displayPath(path)}`);
}

/** Writes a file that the command read in order to change it, such as a store or a README. */
export function updateFile(path: string, contents: string | Uint8Array): void {
  writing(path, () => {
    // A device or a pipe must be written to, not replaced.
    if (existsSync(path) && !statSync(path).isFile()) writeFileSync(path, contents);
    // The library's own write would ignore a full disk that takes only part of the text.
    else loadAtomicWriter().sync(path, "", { tmpfileCreated: (draft) => writeFileSync(draft, contents) });
  });
}

/** Writes a file unless there is one already, and returns whether it did. */
export function createFile(path: string, contents: string): boolean {
  if (existsSync(path)) return false;
  writing(path, () => writeFileSync(path, contents, { flag: "wx" }));
  return true;
}

/** Most runs write nothing, and loading it would slow their start. */
function loadAtomicWriter(): typeof import("write-file-atomic") {
  return require("write-file-atomic");
}

/** Makes the file's folder, and turns an error of `write` into a `Failure` that names the file. */
export function writing(path: string, write: () => void): void {
  withCause(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    write();
  });
}

function withCause<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new Failure(`Cannot write ${displayPath(path)}: ${causeOf(error)}.`);
  }
}
