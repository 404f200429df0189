// A cache at module level makes every call but the first a lookup. Time alone cannot show it, since compiling also makes
// the first call the slowest. The count of the blocks of code that a call runs can: compiling does not change it.
import { type Contender, rankingRounds } from "./contender.ts";
import { timingOf } from "./statistics.ts";

/** With less of a gain from warming up than this, nothing that matters is kept. */
const LEAST_GAIN = 1.25;
/** A library may prepare a few tables on its first use, so in a small count only a far greater gain is a sign. */
const SMALL = { blocks: 5000, gain: 10 };
/** Work in native code has no blocks. Compiling explains a first call that is some hundred times slower, but not this. */
const NATIVE = { leastMs: 20, gain: 1000 };
/** Counting slows a call down. */
const PATIENCE = { leastMs: 2000, calls: 10 };

export async function findKeptResults(contender: Contender): Promise<void> {
  const firstMs = contender.rounds[0].first.ms;
  const warmMs = timingOf(rankingRounds(contender)).medianMs;
  if (!contender.countBlocks || firstMs < warmMs * LEAST_GAIN) return;
  const { value: counts } = await contender.countBlocks({ timeoutMs: PATIENCE.leastMs + PATIENCE.calls * firstMs });
  contender.keepsResults = (firstMs > NATIVE.leastMs && firstMs > warmMs * NATIVE.gain) || (!!counts && isKept(counts));
}

/** The second and third calls must agree, or the work merely varies, as a randomised solver's does. */
function isKept([first, second, third]: readonly number[]): boolean {
  const saved = first - Math.max(second, third);
  const gain = saved > SMALL.blocks ? LEAST_GAIN : SMALL.gain;
  return first > gain * Math.max(second, third) && Math.abs(second - third) < saved / 100;
}
