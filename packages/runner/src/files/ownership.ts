// Tells the files that an output may replace from those that are the user's: personal inputs, stores and documents.
//
// The best evidence is a note that Switchback wrote the file. Where there is none, as in a fresh clone, a table or a
// page is known by its form.
import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { destinationOf, entriesOf, identityOf, isSameFile } from "./identity.ts";
import { isPicture, noteOf, wasWritten } from "./written-notes.ts";

const STORE =
  /(^|\/)(inputs\/[^/]+\/(answers|private\/guesses)\.json|\.switchback\/(site\.json|baselines\/[^/]+\.json))$/i;
const PERSONAL = /(^|\/)inputs\/[^/]+\/private\//i;
const GENERATED = /(^|\/)inputs\/[^/]+\/generated[^/]*\.(txt|jsonl?)$/i;
const EXAMPLE = /(^|\/)inputs\/[^/]+\/example[^/]*$/i;

/** Whether a text is an output from its first line to its last, for each format in which that can be seen. */
const FORMS: Record<string, (text: string) => boolean> = {
  ".md": (text) => isSolveTable(text) || isBenchReport(text),
  ".csv": (text) => /^puzzle,(year,day,input|input,id),part,/.test(text),
  ".json": (text) => /^\[\s*(\]$|\{\s*"puzzle": [\s\S]*\]$)/.test(text),
  ".html": (text) => text.includes("<noscript>This page needs JavaScript.</noscript>") && text.endsWith("</html>"),
};

function isSolveTable(text: string): boolean {
  const lines = text.split(/\r?\n/);
  return (
    lines[0].startsWith("| Puzzle | Input | Part | Answer | Time |") &&
    lines[lines.length - 1].startsWith("| Total |") &&
    lines.every((line) => line.startsWith("|"))
  );
}

function isBenchReport(text: string): boolean {
  const lines = text.split(/\r?\n/);
  const method = lines.pop() ?? "";
  return (
    method.endsWith("Times run from the input's text to the answer.") &&
    lines.every((line) => /^(\|.*\||\*\*.*\*\*|- \*\*.*\*\*: .*|)$/.test(line))
  );
}

/**
 * Why an output must not go to this path, if it must not. `root` is the folder that holds inputs/ and .switchback/.
 */
export function objectionTo(root: string, path: string): string | undefined {
  const destination = destinationOf(path);
  // The file may also be what one of the user's own paths links to.
  const aliases = keptPaths(root).filter((each) => isSameFile(each, path) || destinationOf(each) === destination);
  const isAt = (place: RegExp): boolean =>
    [path, destination, ...aliases].some((name) => place.test(name.replaceAll("\\", "/")));
  if (isAt(STORE)) return "it is one of Switchback's stores";
  if (identityOf(path) === undefined) return undefined;

  const format = extname(destination).toLowerCase();
  if ([destination, ...aliases].every(isPicture)) return undefined;
  const text = readFileSync(path, "utf8");
  if (text.trim() === "" || wasWritten(root, path, text)) return undefined;
  // With a note that does not match, the file has been edited since it was written.
  if (!existsSync(noteOf(root, path)) && FORMS[format]?.(text.trim())) return undefined;
  if (isAt(PERSONAL)) return "it is a personal input";
  if (isAt(EXAMPLE)) return "it is an example";
  return isAt(GENERATED) ? undefined : "it holds text that Switchback did not write";
}

/** Every store, whether it exists yet or not, and every personal input. */
function keptPaths(root: string): string[] {
  const state = join(root, ".switchback");
  const ofPuzzles = entriesOf(join(root, "inputs")).flatMap((folder) => [
    join(folder, "answers.json"),
    join(folder, "private", "guesses.json"),
    ...entriesOf(join(folder, "private"), true),
  ]);
  return [join(state, "site.json"), ...entriesOf(join(state, "baselines")), ...ofPuzzles];
}
