// The thread's side of a benchmark's turn: it calls the work again and again for a few milliseconds.
import { changedAnswer, type PlainAnswer, sameAnswer, WrongResult } from "../../answers/answer.ts";
import type { JobRequest, Turn } from "../jobs.ts";
import { answerOf, type Call } from "./call.ts";
import { startClock } from "./clock.ts";
import type { Host } from "./host.ts";
import { callAfresh, type Work, workFor } from "./work.ts";

let work: Work;
let firstAnswer: PlainAnswer | undefined;

/** The first turn of a thread brings the workload, and is a single call. */
export async function takeTurn(host: Host, { sliceMs, workload }: JobRequest<"turn">): Promise<Turn> {
  if (workload) work = workFor(host, workload);
  const total = { calls: 0, ms: 0, parseMs: 0 };
  const stopClock = startClock();
  const endsAt = performance.now() + sliceMs;
  let call: Call;
  do {
    call = await callAfresh(work);
    const { answer } = answerOf(call);
    if (workload) firstAnswer = answer;
    else if (!sameAnswer(answer, firstAnswer)) throw new WrongResult(changedAnswer(firstAnswer, answer));
    total.calls++;
    total.ms += call.parseMs + call.ms;
    total.parseMs += call.parseMs;
  } while (performance.now() < endsAt);
  const { wallMs, waitedMs, ownShare } = stopClock();
  const peakBytes = process.resourceUsage().maxRSS * 1024;
  if (workload) {
    host.send({ type: "restart-timer" });
    await work.verify?.(call);
    // Without this flag, V8 would collect young garbage between turns, where its cost would not be measured.
    process.getBuiltinModule("node:v8").setFlagsFromString("--no-minor-gc-task");
  }
  const scale = ownShare / total.calls;
  const times = { ms: total.ms * scale, parseMs: total.parseMs * scale, wallMs, waitedMs };
  return { answer: firstAnswer, stats: call.stats, calls: total.calls, peakBytes, ...times };
}
