// Connects @switchback/site to the user's settings and stores, for `download` and `submit`.
import { join } from "node:path";
import { checkUnlocked, connect, type Pace, type PuzzleDate, type Site, SiteError } from "@switchback/site";
import * as v from "valibot";
import { Failure, Status } from "../failure.ts";
import { decode, readBytes } from "../files/read.ts";
import { type Format, lock, readStore, updateStore } from "../files/store.ts";
import { warn } from "../terminal/output.ts";
import { type Home, ownManifest } from "../workspace/home.ts";
import type { PuzzleEntry } from "../workspace/puzzles.ts";
import { settingsIn } from "../workspace/settings.ts";

const times = v.record(v.string(), v.number());

const PACE_FORMAT: Format<Pace> = {
  version: 1,
  schema: v.looseObject({ nextRequestAt: times, nextAnswerAt: times, pausedUntil: v.optional(times) }),
  empty: () => ({ nextRequestAt: {}, nextAnswerAt: {} }),
};

/** Throws unless the site has the puzzle by now. */
export function unlockedDate({ name, year, day }: PuzzleEntry): PuzzleDate {
  if (!year || !day)
    throw new Failure(`${name} is not an Advent of Code puzzle: its package.json gives no year and day.`);
  try {
    checkUnlocked({ year, day });
  } catch (error) {
    throw asFailure(error);
  }
  return { year, day };
}

/**
 * Lets one run at a time talk to the site about a puzzle. What a run knew before this call may be out of date, so `use`
 * must read the stores again.
 */
export async function withSite<Value>(
  home: Home,
  entry: PuzzleEntry,
  use: (site: Site, hasWaited: boolean) => Promise<Value>,
): Promise<Value> {
  let hasWaited = false;
  const release = await lock(join(home.root, ".switchback", entry.name), () => {
    hasWaited = true;
    warn("Waiting for another run's reply from the site.");
  });
  try {
    return await use(siteFor(home), hasWaited);
  } catch (error) {
    throw asFailure(error);
  } finally {
    await release();
  }
}

function siteFor(home: Home): Site {
  const path = join(home.root, ".switchback", "site.json");
  return connect({
    program: `switchback/${ownManifest(home).version}`,
    contact: process.env.AOC_CONTACT || settingsIn(home.root).contact,
    pace: { read: () => readStore(path, PACE_FORMAT), update: (change) => updateStore(path, PACE_FORMAT, change) },
    readText: (file) => decode(readBytes(file, file), file),
  });
}

function asFailure(error: unknown): unknown {
  if (!(error instanceof SiteError)) return error;
  return new Failure(error.message, error.kind === "usage" ? Status.badInput : Status.wrong);
}
