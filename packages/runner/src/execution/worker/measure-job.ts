import type { Counters } from "@switchback/puzzle";
import { median } from "es-toolkit";
import { sameAnswer, WrongResult } from "../../answers/answer.ts";
import type { CallRequest, Round, Sampling } from "../jobs.ts";
import { answerOf, type Call, callerFor, checkedSolution } from "./call.ts";
import type { Host } from "./host.ts";

/** The default export of a shared package's `bench/*.bench.ts`. */
export interface Benchmark {
  title: string;
  contenders: {
    name: string;
    idea: string;
    /** Untimed. It returns the work to time, whose result is the answer. */
    prepare: () => () => number;
    states?: number;
    /** The answer to expect, where the contenders do different work and so cannot check each other. */
    answer?: number;
  }[];
}

/** The share of a slice that only lets the compiler settle. */
const WARM_UP_SHARE = 0.4;
const LAP_INTERVAL_MS = 20;

export function measureVariant(host: Host, request: CallRequest & Sampling): Promise<Round> {
  const { call, ladder } = callerFor(host, request);
  return sample(host, call, request, (last) => checkedSolution(last, ladder));
}

export function measureContender(host: Host, request: { contender: number } & Sampling): Promise<Round> {
  const { prepare, states } = (host.subject as Benchmark).contenders[request.contender];
  const work = prepare();
  const stats: Counters = states === undefined ? {} : { states };
  function call(): Call {
    const startedAt = performance.now();
    const outcome = work();
    return { ms: performance.now() - startedAt, outcome, input: undefined, parseMs: 0, stats };
  }
  return sample(host, call, request);
}

/** Each call times itself, so awaiting it adds nothing to its time. */
async function sample(
  host: Host,
  call: () => Call | Promise<Call>,
  sampling: Sampling,
  verify?: (last: Call) => void,
): Promise<Round> {
  let last = await call();
  const { stats } = last;
  const { answer } = answerOf(last);
  const coldMs = last.parseMs + last.ms;
  // Taken now, because the garbage of thousands of calls says nothing about what one solve needs.
  const peakBytes = process.resourceUsage().maxRSS * 1024;
  const totals: number[] = [];
  const parses: number[] = [];

  const startedAt = performance.now();
  let elapsedMs = 0;
  let lappedAtMs = -LAP_INTERVAL_MS;
  while (
    answer !== undefined &&
    coldMs < sampling.repeatBelowMs &&
    (elapsedMs < sampling.sliceMs || totals.length === 0)
  ) {
    if (elapsedMs - lappedAtMs >= LAP_INTERVAL_MS) {
      host.lap();
      lappedAtMs = elapsedMs;
    }
    last = await call();
    const again = answerOf(last).answer;
    if (!sameAnswer(again, answer)) throw new WrongResult(`answered ${answer} at first, and ${again} when run again`);
    elapsedMs = performance.now() - startedAt;
    if (elapsedMs < sampling.sliceMs * WARM_UP_SHARE) continue;
    totals.push(last.parseMs + last.ms);
    parses.push(last.parseMs);
  }

  host.lap();
  verify?.(last);
  if (totals.length === 0)
    return { answer, coldMs, medianMs: coldMs, parseMs: last.parseMs, samples: 1, stats, peakBytes };
  return {
    answer,
    coldMs,
    medianMs: median(totals),
    parseMs: median(parses),
    samples: totals.length,
    stats,
    peakBytes,
  };
}
