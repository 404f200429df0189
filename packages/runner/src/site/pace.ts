// When the site may next be asked, in .switchback/site.json, so that the pace holds from one run to the next.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { type Format, readStore, updateStore } from "../files/store.ts";
import type { Home } from "../workspace/home.ts";

const REQUEST_INTERVAL_MS = 3000;
/** Further ahead than any queue of runs, so the clock must have been set back. */
const LONGEST_QUEUE_MS = 60_000;

/** Times are milliseconds since 1970, for each server's origin. */
const schema = v.looseObject({
  nextRequestAt: v.record(v.string(), v.number()),
  nextAnswerAt: v.record(v.string(), v.number()),
});

const FORMAT: Format<v.InferOutput<typeof schema>> = {
  version: 1,
  schema,
  empty: () => ({ nextRequestAt: {}, nextAnswerAt: {} }),
};

const pathOf = (home: Home): string => join(home.root, ".switchback", "site.json");

/** Books the next free moment for a request, and waits for it. */
export async function awaitTurn(home: Home, origin: string): Promise<void> {
  let turnAt = 0;
  await updateStore(pathOf(home), FORMAT, ({ nextRequestAt }) => {
    const now = Date.now();
    turnAt = Math.min(Math.max(now, nextRequestAt[origin] ?? 0), now + LONGEST_QUEUE_MS);
    nextRequestAt[origin] = turnAt + REQUEST_INTERVAL_MS;
  });
  await sleep(Math.max(0, turnAt - Date.now()));
}

export function cooldownSeconds(home: Home, origin: string): number {
  return Math.max(0, Math.ceil(((readStore(pathOf(home), FORMAT).nextAnswerAt[origin] ?? 0) - Date.now()) / 1000));
}

export function startCooldown(home: Home, origin: string, seconds: number): Promise<void> {
  return updateStore(pathOf(home), FORMAT, ({ nextAnswerAt }) => {
    nextAnswerAt[origin] = Date.now() + seconds * 1000;
  });
}
