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
 * A gain must show in several trials. The threshold is below `LEAST_GAIN`, because without the optimiser the work that
 * is not saved takes longer.
 */
const TRIALS = { least: 3, most: 10, forMs: 2000, gain: 1.1 };
/**
 * The probe's time limit is generous, because counting blocks and running without the optimiser both slow a call down.
 */
const PATIENCE = { leastMs: 2000, calls: 30 };

export async function keepsResults(contender: Contender): Promise<boolean> {
  const firstMs = contender.rounds[0].first.ms;
  const warmMs = timingOf(rankingRounds(contender)).medianMs;
  if (!contender.probe || firstMs < warmMs * LEAST_GAIN) return false;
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

/** The machine's speed drifts, so the gain must show in most trials, and also between the least times of all. */
async function savesTime(probe: Probe, timeoutMs: number, warmMs: number): Promise<boolean> {
  function isGain({ firstMs, secondMs }: JobValue<"timeAfterReload">): boolean {
    const savedMs = firstMs - secondMs;
    const isNoticeable = savedMs > SMALL.ms / 10 && warmMs + savedMs > LEAST_GAIN * warmMs;
    return isNoticeable && firstMs > secondMs * (savedMs > SMALL.ms ? TRIALS.gain : SMALL.gain);
  }

  const endsAt = performance.now() + TRIALS.forMs;
  const least = { firstMs: Infinity, secondMs: Infinity };
  let gains = 0;
  for (let trial = 1; trial <= TRIALS.most; trial++) {
    const { value } = await probe.run("timeAfterReload", timeoutMs);
    if (!value) return false;
    least.firstMs = Math.min(least.firstMs, value.firstMs);
    least.secondMs = Math.min(least.secondMs, value.secondMs);
    if (isGain(value)) gains++;
    if (trial < TRIALS.least) continue;
    if (!isGain(least) || gains <= trial / 2) return false;
    if (performance.now() > endsAt) break;
  }
  return true;
}
