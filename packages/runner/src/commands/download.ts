import { existsSync } from "node:fs";
import type { PuzzleDate, Site } from "@switchback/site";
import { causeOf, Failure, Status } from "../failure.ts";
import { updateFile } from "../files/gate.ts";
import { displayPath } from "../files/paths.ts";
import { inputText } from "../files/read.ts";
import { isBlankFile } from "../inputs/input-files.ts";
import { ownInputPath } from "../inputs/personal-inputs.ts";
import { print } from "../terminal/output.ts";
import { type Home, requireRepository } from "../workspace/home.ts";
import { findPuzzle } from "../workspace/puzzles.ts";
import { readArguments, showHelp } from "./arguments.ts";
import { unlockedDate, withSite } from "./site.ts";

const USAGE = "Usage: switchback download <puzzle>   fetch your input from the Advent of Code site, once";

export async function run(home: Home, args: readonly string[]): Promise<Status> {
  const { words, flags } = readArguments(args, {});
  if (flags.help) return showHelp(USAGE, {});
  requireRepository(home, "`download`");
  if (words.length !== 1) throw new Failure(USAGE);
  const entry = findPuzzle(home, words[0]);
  const date = unlockedDate(entry);
  const path = ownInputPath(entry);
  const wasFetched = !isFilled(path) && (await withSite(home, entry, (site) => fetchInto(path, site, date)));
  print(`${wasFetched ? "Saved your input as" : "Your input is already in"} ${displayPath(path)}`);
  return Status.ok;
}

function isFilled(path: string): boolean {
  return existsSync(path) && !isBlankFile(path);
}

/** The file may be filled while this run waits: by another run before the request, or by the user during it. */
async function fetchInto(path: string, site: Site, date: PuzzleDate): Promise<boolean> {
  if (isFilled(path)) return false;
  const body = await site.fetchInput(date);
  try {
    inputText(Buffer.from(body), "the reply", false);
  } catch (error) {
    throw new Failure(`Nothing was stored: ${causeOf(error)}. ${site.tokenAdvice}`, Status.wrong);
  }
  if (isFilled(path)) return false;
  updateFile(path, body);
  return true;
}
