import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { causeOf, Failure } from "../failure.ts";
import { displayPath } from "../workspace/home.ts";

/** Writes a file whole or not at all: the old one stays until the new one is safely on the disk. */
export function writeWhole(path: string, contents: string): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = join(dirname(target), `.switchback-${process.pid}.tmp`);
  try {
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(draft, contents, { flush: true });
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new Failure(`Cannot write ${displayPath(path)}: ${causeOf(error)}.`);
  }
}
