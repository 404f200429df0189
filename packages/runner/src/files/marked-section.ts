// A section of a README that a command keeps up to date, between two marks such as <!-- bench --> and <!-- /bench -->.
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Failure } from "../failure.ts";
import { updateFile } from "./gate.ts";
import { entriesOf } from "./identity.ts";
import { displayPath } from "./paths.ts";

/** Replaces the section in the folder's README, or adds it at the end, and returns the README's path. */
export function updateMarkedSection(folder: string, name: string, text: string): string {
  const path =
    entriesOf(folder).find((each) => basename(each).toLowerCase() === "readme.md") ?? join(folder, "README.md");
  // The user's own text is kept as bytes, so that it stays the same whatever its encoding is.
  const page = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  if (page.includes(0)) throw new Failure(`Cannot update ${displayPath(path)}: save it as UTF-8 first.`);
  const [opening, closing] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const end = page.indexOf(closing, Math.max(0, page.indexOf(opening)));
  const start = end < 0 ? -1 : page.lastIndexOf(opening, end);

  const bytesOf = (added: string): Buffer =>
    Buffer.from(page.includes("\r\n") ? added.replaceAll("\n", "\r\n") : added);
  const section = `${opening}\n${text}${closing}`;
  const pieces =
    start < 0
      ? [page, bytesOf(`${page.length > 0 ? "\n" : ""}${section}\n`)]
      : [page.subarray(0, start), bytesOf(section), page.subarray(end + closing.length)];
  updateFile(path, Buffer.concat(pieces));
  return path;
}
