// A cache at module level makes every call but the first a look-up, and a benchmark of warm calls would crown it. A slow
// first call does not prove such a cache, since compiling also slows the first call. So there are two tests that
// compiling does not affect:
//
// - V8 counts the blocks of code that each call runs. This is exact and works on the shortest calls, but it cannot see
//   work in native code, such as a hash or a sort.
// - If the calls have changed anything that the solver can reach, the module's top level is run again, which empties
//   its caches. With the optimiser off, the next two calls should then take equally long. If the second is always
//   quicker, it was spared some work, whatever that work was. This test cannot tell a cache from scratch memory that
//   is allocated once and reused, so it is not applied to a `stateless` puzzle, which has promised to keep no results.
import type { JobValue } from "../execution/jobs.ts";
import { type Contender, type Probe, rankingRounds } from "./contender.ts";
import { timingOf } from "./statistics.ts";

/** If later calls are not this much quicker than the first, the solver keeps nothing that matters. */
const LEAST_GAIN = 1.25;
/**
 * A library may prepare a few tables on its first use. So a saving below these sizes counts only if it makes the call
 * `gain` times cheaper.
 */
const SMALL = { blocks: 5000, ms: 2, gain: 10 };
/**
 * A cache is reported once `gains` trials have shown a gain, unless more than `mostMisses` have not. After `forMs`,
 * `gainsIfSlow` are enough, with two more for each miss. The threshold `gain` is below `LEAST_GAIN`, because without
 * the optimiser the work that is not saved takes longer.
 */
const TRIALS = { gains: 8, gainsIfSlow: 4, mostMisses: 2, forMs: 2000, gain: 1.1 };
/**
 * The probe's time limit is generous, because counting blocks and running without the optimiser both slow a call down.
 */
const PATIENCE = { leastMs: 2000, calls: 30 };

export async function keepsResults(contender: Contender): Promise<boolean> {
  // A quick first call does not rule out a cache, because the machine may have slowed down since. But a contender that
  // is called only once in each process gains nothing from one.
  if (!contender.probe || contender.rounds.every(({ turns }) => turns.length === 0)) return false;
  const firstMs = contender.rounds[0].first.ms;
  const warmMs = timingOf(rankingRounds(contender)).medianMs;
  const probe = contender.probe();
  const timeoutMs = PATIENCE.leastMs + PATIENCE.calls * firstMs;
  try {
    const { value } = await probe.run("countBlocks", timeoutMs);
    if (!value) return false;
    return savesBlocks(value.counts) || (value.mayKeepResults && (await savesTime(probe, timeoutMs, warmMs)));
  } finally {
    await probe.close();
  }
}

/** The second and third calls must agree, or the work merely varies, as a randomised solver's does. */
function savesBlocks([first, second, third]: readonly number[]): boolean {
  const saved = first - Math.max(second, third);
  const gain = saved > SMALL.blocks ? LEAST_GAIN : SMALL.gain;
  return first > gain * Math.max(second, third) && Math.abs(second - third) < saved / 100;
}

/**
 * The machine's speed drifts, so times are compared only within a trial, whose two calls follow each other. The gain
 * must show in nearly all trials, which chance alone does not bring about.
 */
async function savesTime(probe: Probe, timeoutMs: number, warmMs: number): Promise<boolean> {
  function isGain({ firstMs, secondMs }: JobValue<"timeAfterReload">): boolean {
    const savedMs = firstMs - secondMs;
    const unsavedMs = Math.min(warmMs, secondMs);
    const isNoticeable = savedMs > SMALL.ms / 10 && unsavedMs + savedMs > LEAST_GAIN * unsavedMs;
    return isNoticeable && firstMs > secondMs * (savedMs > SMALL.ms ? TRIALS.gain : SMALL.gain);
  }

  const endsAt = performance.now() + TRIALS.forMs;
  let [gains, misses] = [0, 0];
  while (misses <= TRIALS.mostMisses) {
    const { value } = await probe.run("timeAfterReload", timeoutMs);
    if (!value) return false;
    if (isGain(value)) gains++;
    else misses++;
    const enough = performance.now() > endsAt ? TRIALS.gainsIfSlow + 2 * misses : TRIALS.gains;
    if (gains >= enough) return true;
  }
  return false;
}
