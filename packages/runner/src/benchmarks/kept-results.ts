// A cache at module level makes every call but the first a look-up, and a benchmark of warm calls would crown it. A slow
// first call does not prove such a cache, since compiling also slows the first call. So there are two tests that
// compiling does not affect:
//
// - V8 counts the blocks of code that each call runs. This is exact and works on the shortest calls, but it cannot see
//   work in native code, such as a hash or a sort.
// - The module's top level is run again, which empties its caches while its machine code stays. If the call after that
//   is always slower than the next one, the next one was spared some work, whatever that work was.
import { type Contender, type Probe, rankingRounds } from "./contender.ts";
import { timingOf } from "./statistics.ts";

/** With less of a gain from the first call to the later ones than this, nothing that matters is kept. */
const LEAST_GAIN = 1.25;
/** A library may prepare a few tables on its first use, so a small saving is a sign only if it is nearly all the work. */
const SMALL = { blocks: 5000, ms: 2, gain: 10 };
/** A reload also makes V8 drop some machine code, until it has seen a few. So a gain must last for several trials. */
const TRIALS = { least: 3, most: 16, forMs: 2000 };
/** Counting slows a call down. */
const PATIENCE = { leastMs: 2000, calls: 10 };

export async function keepsResults(contender: Contender): Promise<boolean> {
  const firstMs = contender.rounds[0].first.ms;
  const warmMs = timingOf(rankingRounds(contender)).medianMs;
  if (!contender.probe || firstMs < warmMs * LEAST_GAIN) return false;
  const probe = contender.probe();
  const timeoutMs = PATIENCE.leastMs + PATIENCE.calls * firstMs;
  try {
    const { value: counts } = await probe.run("countBlocks", timeoutMs);
    return (counts !== undefined && savesBlocks(counts)) || (await savesTime(probe, timeoutMs));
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

/** Other programs and the compiler only ever add time, so the least time of each call is compared. */
async function savesTime(probe: Probe, timeoutMs: number): Promise<boolean> {
  const endsAt = performance.now() + TRIALS.forMs;
  let [firstMs, secondMs] = [Infinity, Infinity];
  for (let trial = 1; trial <= TRIALS.most; trial++) {
    const { value } = await probe.run("timeAfterReload", timeoutMs);
    if (!value) return false;
    firstMs = Math.min(firstMs, value.firstMs);
    secondMs = Math.min(secondMs, value.secondMs);
    if (trial < TRIALS.least) continue;
    const savedMs = firstMs - secondMs;
    const isSaving =
      savedMs > SMALL.ms ? firstMs > LEAST_GAIN * secondMs : savedMs > SMALL.ms / 10 && firstMs > SMALL.gain * secondMs;
    if (!isSaving) return false;
    if (performance.now() > endsAt) break;
  }
  return true;
}
