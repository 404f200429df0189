// One generation of a table: each contender gets a fresh process, makes its first call and warms up. Then they take
// short turns, one at a time and in shuffled order, so that all of them meet the same changes in the machine's speed.
import { median, shuffle, sumBy } from "es-toolkit";
import { changedAnswer, sameAnswer } from "../answers/answer.ts";
import type { JobOptions } from "../execution/client/solver-process.ts";
import type { Turn } from "../execution/jobs.ts";
import { startProgress } from "../terminal/progress.ts";
import type { Contender, Instance, Round } from "./contender.ts";

export interface Rules {
  generation: number;
  /** For the processes that are alive at one time, together. */
  memoryBytes: number;
  /** The most that one process spends on warming up, and on its laps. */
  warmUpMs: number;
  lapsMs: number;
  /** The time limit of each call, for a contender that starts now with that many others after it. */
  cutOffMs(contender: Contender, later: number): number;
  isRepeated(contender: Contender): boolean;
}

interface Running {
  contender: Contender;
  instance: Instance;
  round: Round;
}

const SLICE_MS = 5;
const LAPS = { least: 2, most: 30 };
/** Warming up ends once it has lasted twice as long as it took to reach its last gain. */
const STEADY = { leastMs: 200, gain: 1.05 };
/** The share of the memory that is kept free for a contender whose need is not known yet. */
const UNKNOWN_NEED = 0.5;

/** Starts the contenders in the order given. Those that do not fit in memory together take their laps in groups. */
export async function runGeneration(contenders: readonly Contender[], rules: Rules): Promise<void> {
  const bytesOf = ({ rounds }: Contender): number => {
    const round = rounds.at(-1);
    return round ? ((round.turns.at(-1) ?? round.first).peakBytes ?? 0) : rules.memoryBytes * UNKNOWN_NEED;
  };
  const alive: Running[] = [];
  for (const [index, contender] of contenders.entries()) {
    const usedBytes = sumBy(alive, (running) => bytesOf(running.contender));
    if (usedBytes + bytesOf(contender) > rules.memoryBytes) await takeLaps(alive.splice(0), rules);
    contender.cutOffMs = rules.cutOffMs(contender, contenders.length - 1 - index);
    const running = await start(contender, rules);
    if (running) alive.push(running);
  }
  await takeLaps(alive, rules);
}

/** Returns nothing for a contender that failed, or that is called only once. */
async function start(contender: Contender, rules: Rules): Promise<Running | undefined> {
  const progress = startProgress(`${contender.label}  round ${contender.rounds.length + 1}`, { atOnce: true });
  const startedAt = performance.now();
  const instance = contender.start();
  try {
    const first = await takeTurn(contender, instance, 0, progress.update);
    if (first) {
      const round: Round = { generation: rules.generation, first, turns: [], warmUpMs: 0, costMs: 0 };
      const running = { contender, instance, round };
      contender.rounds.push(round);
      if (first.answer !== undefined && rules.isRepeated(contender)) await warmUp(running, rules.warmUpMs);
      round.costMs = performance.now() - startedAt;
      if (round.turns.length > 0 && !contender.fault) return running;
    }
    await instance.close();
    return undefined;
  } finally {
    progress.stop();
  }
}

/** Leaves the last turn in the round, to tell the process's memory until the laps replace it. */
async function warmUp({ contender, instance, round }: Running, allowedMs: number): Promise<void> {
  // A machine that is speeding up looks like a gain too, so no process takes much longer than the earlier ones needed.
  const needs = contender.rounds.slice(0, -1).map(({ warmUpMs }) => warmUpMs);
  const mostMs = Math.min(allowedMs, needs.length > 0 ? median(needs) + STEADY.leastMs : Infinity);
  let leastMs = round.first.ms;
  let gainedAtMs = 0;
  round.warmUpMs = round.first.ms;
  do {
    const turn = await takeTurn(contender, instance, SLICE_MS);
    if (!turn) return;
    round.turns = [turn];
    round.warmUpMs += turn.wallMs - turn.waitedMs;
    if (turn.ms * STEADY.gain < leastMs) [leastMs, gainedAtMs] = [turn.ms, round.warmUpMs];
  } while (round.warmUpMs < Math.min(Math.max(2 * gainedAtMs, STEADY.leastMs), mostMs));
}

async function takeLaps(alive: readonly Running[], { lapsMs }: Rules): Promise<void> {
  const wantsLap = ({ contender, round: { turns } }: Running): boolean =>
    !contender.fault && (turns.length < LAPS.least || sumBy(turns, ({ wallMs }) => wallMs) < lapsMs);
  for (const { round } of alive) round.turns = [];
  for (let lap = 0; lap < LAPS.most; lap++) {
    for (const { contender, instance, round } of shuffle(alive.filter(wantsLap))) {
      const startedAt = performance.now();
      const turn = await takeTurn(contender, instance, SLICE_MS);
      if (turn) round.turns.push(turn);
      round.costMs += performance.now() - startedAt;
    }
  }
  await Promise.all(alive.map(({ instance }) => instance.close()));
}

async function takeTurn(
  contender: Contender,
  instance: Instance,
  sliceMs: number,
  onProgress?: JobOptions["onProgress"],
): Promise<Turn | undefined> {
  const { value: turn, fault } = await instance.turn(sliceMs, { timeoutMs: contender.cutOffMs, onProgress });
  const { answer } = contender.rounds[0]?.first ?? turn ?? {};
  contender.fault = fault;
  if (turn && !contender.row.wholeProcess && !sameAnswer(turn.answer, answer))
    contender.fault = { kind: "wrong", message: changedAnswer(answer, turn.answer) };
  return contender.fault ? undefined : turn;
}
