// When the site may next be asked. The caller stores the times, so that they hold from one run to the next.
import { setTimeout as sleep } from "node:timers/promises";
import { SiteError } from "./error.ts";

/** Milliseconds since 1970, for each server's origin. */
export interface Pace {
  /** The next free turn in the queue of requests. */
  nextRequestAt: Record<string, number>;
  /** The end of the pause that follows a wrong or early answer. */
  nextAnswerAt: Record<string, number>;
  /** The end of a pause in all requests, which an overloaded server asks for. */
  pausedUntil?: Record<string, number>;
}

export interface PaceStore {
  read(): Pace;
  /** No other run may change the store between this call's read and its write. */
  update(change: (pace: Pace) => void): Promise<void>;
}

export type Pause = "nextAnswerAt" | "pausedUntil";

const REQUEST_INTERVAL_MS = 3000;
/** Further ahead than any queue of runs, so the clock must have been set back. */
const MAX_QUEUE_MS = 60_000;

/** Books the next free turn for a request, and waits for it. Throws during any of the `pauses`. */
export async function awaitTurn(store: PaceStore, origin: string, pauses: readonly Pause[]): Promise<void> {
  checkPauses(store.read(), origin, pauses);
  let turnAt = 0;
  await store.update(({ nextRequestAt }) => {
    const now = Date.now();
    turnAt = Math.min(Math.max(now, nextRequestAt[origin] ?? 0), now + MAX_QUEUE_MS);
    nextRequestAt[origin] = turnAt + REQUEST_INTERVAL_MS;
  });
  await sleep(Math.max(0, turnAt - Date.now()));
  // Another run may have been told to pause while this one waited.
  checkPauses(store.read(), origin, pauses);
}

function checkPauses(pace: Pace, origin: string, pauses: readonly Pause[]): void {
  const end = Math.max(...pauses.map((pause) => pace[pause]?.[origin] ?? 0));
  const seconds = Math.ceil((end - Date.now()) / 1000);
  if (seconds > 0) throw new SiteError("refused", `Not sent: the site asked for a pause, so wait ${seconds} s more.`);
}

export function startPause(store: PaceStore, origin: string, pause: Pause, seconds: number): Promise<void> {
  return store.update((pace) => {
    pace[pause] = { ...pace[pause], [origin]: Date.now() + seconds * 1000 };
  });
}
