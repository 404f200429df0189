import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { clamp } from "es-toolkit";

/** Its second field is the time that this thread has spent ready to run, but without a core. Only Linux has it. */
const SCHEDULER_FILE = "/proc/thread-self/schedstat";

/**
 * Tells how long other programs kept this thread from a core, and what share of the time was the solver's own. Sleeping
 * counts as its own.
 */
export function startClock(): () => { wallMs: number; waitedMs: number; ownShare: number } {
  const queuedMs = (): number =>
    existsSync(SCHEDULER_FILE) ? Number(readFileSync(SCHEDULER_FILE, "utf8").split(" ")[1]) / 1e6 : 0;
  const [startedAt, usageBefore, queuedBefore] = [performance.now(), process.cpuUsage(), queuedMs()];
  return () => {
    const inQueueMs = queuedMs() - queuedBefore;
    const { user, system } = process.cpuUsage(usageBefore);
    const wallMs = performance.now() - startedAt;
    // The thread may also have waited behind the solver's other threads, and that time is the solver's own. Even with
    // every core to themselves, they would have needed this long, so we never subtract more than the rest.
    const leastMs = (user + system) / 1000 / availableParallelism();
    const waitedMs = clamp(inQueueMs, 0, Math.max(0, wallMs - leastMs));
    return { wallMs, waitedMs, ownShare: 1 - waitedMs / wallMs };
  };
}
