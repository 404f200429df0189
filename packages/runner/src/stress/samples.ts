import { seededRandom } from "@switchback/puzzle";
import type { Source } from "../inputs/source.ts";
import type { Session } from "../session.ts";

const SAMPLE_TIMEOUT_MS = 20_000;

export async function sampleSource(session: Session, seed: number): Promise<Source> {
  return {
    label: `sample ${seed}`,
    ...(await session.ask("sample", seed, { warm: true, timeoutMs: SAMPLE_TIMEOUT_MS })),
  };
}

/**
 * The seeds of one run's samples. The first is the run's own, so `--seed 17` starts with the tests' sample 17. The rest
 * are drawn from it, so that runs with neighbouring seeds try different samples.
 */
export function* sampleSeeds(seed: number): Generator<number> {
  yield seed;
  for (const random = seededRandom(seed); ; ) yield random.below(2 ** 32);
}
