// Which files on the disk count as inputs.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { GUESSES_FILE } from "../answers/guesses.ts";
import { RECORDS_FILE } from "../answers/records.ts";
import type { Session } from "../session.ts";

const NOT_INPUTS = [RECORDS_FILE, GUESSES_FILE, "thumbs.db", "desktop.ini"];
const DOCUMENT_EXTENSIONS = [".md", ".tsv", ".svg", ".html", ".dot", ".png", ".cpuprofile"];

export function isBlankFile(path: string): boolean {
  return statSync(path).size < 16 && readFileSync(path, "utf8").trim() === "";
}

export function inputFiles(session: Session, folder: string): string[] {
  if (kindOf(folder) !== "folder") return [];
  const passedOver = [...DOCUMENT_EXTENSIONS, ...session.description.companions];
  return readdirSync(folder)
    .filter((name) => !/^\.|~$/.test(name) && !NOT_INPUTS.includes(name.toLowerCase()))
    .filter((name) => !passedOver.includes(extname(name).toLowerCase()))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => kindOf(path) === "file");
}

export function kindOf(path: string): "file" | "folder" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

/** The name under which `stress` saves an input. `mark` is eight hexadecimal digits. */
export function stressFileName(mark: string): string {
  return `stress-${mark}.txt`;
}

export function isStressFile(path: string): boolean {
  return /^stress-[\da-f]{8}\.txt$/.test(basename(path));
}
