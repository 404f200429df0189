// Each output leaves the hash of its text in .switchback/written/, so that a later run knows that it may replace it.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { destinationOf, identityOf } from "./identity.ts";

/** These are never inputs, and hold no prose. */
const PICTURES = [".svg", ".dot", ".cpuprofile"];

export function isPicture(path: string): boolean {
  return PICTURES.includes(extname(path).toLowerCase());
}

/** Whether an output once put exactly this text at this path. */
export function wasWritten(root: string, path: string, text: string): boolean {
  const note = noteOf(root, path);
  return existsSync(note) && readFileSync(note, "utf8").includes(hashOf(text));
}

export function noteWritten(root: string, path: string, text: string): void {
  if (isPicture(path) || identityOf(path) === undefined) return;
  const note = noteOf(root, path);
  try {
    mkdirSync(dirname(note), { recursive: true });
    if (!wasWritten(root, path, text)) appendFileSync(note, `${hashOf(text)}\n`);
  } catch {
    // The output itself is written. Without the note, a later run at worst refuses to replace it.
  }
}

export function noteOf(root: string, path: string): string {
  return join(root, ".switchback", "written", hashOf(destinationOf(path)));
}

/** Git may change a file's line ends, which is no edit. */
function hashOf(text: string): string {
  // Most runs write nothing, and loading it would slow their start.
  const { createHash }: typeof import("node:crypto") = require("node:crypto");
  return createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex").slice(0, 32);
}
