import { existsSync } from "node:fs";
import { HELP_FLAG, readArguments, showHelp } from "../arguments.ts";
import { causeOf, Failure, Status } from "../failure.ts";
import { inputText } from "../files/decode.ts";
import { updateFile } from "../files/gate.ts";
import { displayPath } from "../files/paths.ts";
import { isBlankFile, ownInputPath } from "../inputs/sources.ts";
import { unlockedPath } from "../site/calendar.ts";
import { connect } from "../site/client.ts";
import { print } from "../terminal/output.ts";
import { type Home, requireRepository } from "../workspace/home.ts";
import { findPuzzle } from "../workspace/puzzles.ts";

const USAGE = "Usage: switchback download <puzzle>   fetch your input from the Advent of Code site, once";

export async function downloadCommand(home: Home, args: readonly string[]): Promise<Status> {
  const { words, flags } = readArguments(args, HELP_FLAG, {});
  if (flags.help) return showHelp(USAGE, HELP_FLAG);
  requireRepository(home, "`download`");
  if (words.length !== 1) throw new Failure(USAGE);
  const entry = findPuzzle(home, words[0]);
  const page = unlockedPath(entry);
  const path = ownInputPath(entry);
  const wasFetched = await fetchOnce(home, `${page}/input`, path);
  print(`${wasFetched ? "Saved your input as" : "Your input is already in"} ${displayPath(path)}`);
  return Status.ok;
}

async function fetchOnce(home: Home, address: string, path: string): Promise<boolean> {
  const isThere = (): boolean => existsSync(path) && !isBlankFile(path);
  if (isThere()) return false;
  const site = connect(home);
  await site.awaitTurn();
  // Another run may have fetched it while this one waited.
  if (isThere()) return false;

  const body = await site.request(address);
  try {
    if (/^\s*<(!doctype|html)/i.test(body)) throw new Failure("the reply is a web page");
    inputText(Buffer.from(body), "the reply", false);
  } catch (error) {
    throw new Failure(`Nothing was stored: ${causeOf(error)}. ${site.tokenAdvice}`, Status.wrong);
  }
  updateFile(path, body);
  return true;
}
