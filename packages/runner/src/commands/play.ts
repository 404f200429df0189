import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadDrawing } from "../drawing/load.ts";
import { Failure, Status } from "../failure.ts";
import { writeOutput } from "../files/gate.ts";
import { displayPath } from "../files/paths.ts";
import { openSession, withSession } from "../session.ts";
import { print } from "../terminal/output.ts";
import { pageScriptOf } from "../workspace/compile.ts";
import type { Home } from "../workspace/home.ts";
import { allowOnly, readCommandLine, showHelp } from "./arguments.ts";
import { targetOf } from "./target.ts";

const FLAGS = {
  out: { kind: "file", about: "The .html file to write (default: one in .switchback/pages/)." },
} as const;

const USAGE = "Usage: switchback play <puzzle>   write the puzzle's own web page, as one file that needs no server";

export async function run(home: Home, args: readonly string[]): Promise<Status> {
  const line = readCommandLine(args, FLAGS);
  const { flags } = line;
  if (flags.help) return showHelp(USAGE, FLAGS);
  const target = targetOf(home, line);
  if (!target || target.words.length > 0) throw new Failure(USAGE);
  allowOnly(line, FLAGS);
  if (flags.out && !/\.html?$/i.test(flags.out)) throw new Failure("--out takes a file that ends in .html.");

  const { entry } = target;
  const script = await pageScriptOf(home, entry);
  if (script === undefined) throw new Failure(`${entry.name} has no page: a puzzle's page is its src/page/main.ts.`);
  const title = await withSession(openSession(home, entry), ({ description }) => description.title);
  const path = flags.out ?? join(home.root, ".switchback", "pages", `${entry.name}.html`);
  writeOutput(path, loadDrawing(home.scripts).pageOf(title, script));
  print(`Wrote ${displayPath(path)}. Open it in a browser, or send it to a phone:\n${pathToFileURL(path).href}`);
  return Status.ok;
}
