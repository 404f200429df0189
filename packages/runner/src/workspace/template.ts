// The files that `new` copies: puzzle/ goes to puzzles/<name>/, and inputs/ to inputs/<name>/.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { displayPath } from "../files/paths.ts";
import { decode, readBytes } from "../files/read.ts";
import { type Home, toolsOf } from "./home.ts";

export function shippedTemplate(home: Home): string {
  return join(toolsOf(home), "packages", "runner", "template");
}

export function ownTemplate(home: Home): string {
  return join(home.root, "template");
}

/** The text of every file below a folder, by its path within. Hidden files, which tools leave behind, are passed over. */
export function textsIn(folder: string): Map<string, string> {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const files = names.filter((name) => !/(^|[\\/])\./.test(name) && statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readText(join(folder, name))]));
}

export function readText(path: string): string {
  return decode(readBytes(path, displayPath(path)), displayPath(path));
}
