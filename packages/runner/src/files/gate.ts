// Every file that a command writes goes through here. A write is whole or not at all, follows links and keeps the
// file's mode, and an output never replaces a file that the run has read.
import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { causeOf, Failure } from "../failure.ts";
import { warn } from "../terminal/output.ts";
import { displayPath } from "./paths.ts";

/** Most runs write nothing, so a file is looked up on the disk only when the first output is checked. */
const unidentified = new Set<string>();
const protectedPaths = new Map<string, string>();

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
  // A file that was deleted since it was read, as under --watch, may have passed its identity on to another.
  return original !== undefined && identityOf(original) === identity;
}

/** Throws a `Failure` if `writeOutput` would refuse the path. Call it before slow work. */
export function checkOutput(path: string): void {
  if (isProtected(path)) throw new Failure(`Cannot write ${displayPath(path)}: this run reads that file.`);
}

/** Writes a result of the run. */
export function writeOutput(path: string, contents: string): void {
  checkOutput(path);
  updateFile(path, contents);
}

export function writeAndTell(path: string, contents: string): void {
  writeOutput(path, contents);
  warn(`Wrote ${displayPath(path)}`);
}

/** Writes a file that the command read in order to change it, such as a store or a README. */
export function updateFile(path: string, contents: string): void {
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
  try {
    mkdirSync(dirname(path), { recursive: true });
    write();
  } catch (error) {
    throw new Failure(`Cannot write ${displayPath(path)}: ${causeOf(error)}.`);
  }
}

/** The device and inode of a regular file, which all of its names share. */
function identityOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}
