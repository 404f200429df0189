// One round of a table: each contender gets a fresh process, makes its first call and warms up. Then they take
// short turns, one at a time and in shuffled order, so that all of them meet the same changes in the machine's speed.
import { median, shuffle, sumBy } from "es-toolkit";
import { changedAnswer, sameAnswer } from "../answers/answer.ts";
import type { JobOptions } from "../execution/client/solver-process.ts";
import type { Turn } from "../execution/jobs.ts";
import type { Fault } from "../execution/protocol.ts";
import { startProgress } from "../terminal/progress.ts";
import type { Contender, ContenderProcess, RoundResult } from "./contender.ts";

export interface RoundLimits {
  round: number;
  /** The memory that all the processes which are alive at one time may use together. */
  memoryBytes: number;
  /** The most time that one process may spend on warming up. */
  warmUpMs: number;
  /** A process takes no more turns once they add up to this time. */
  turnsMs: number;
  /** Returns the time limit for each call of a contender that starts now, when `later` others are still to start. */
  cutOffMs(contender: Contender, later: number): number;
  isRepeated(contender: Contender): boolean;
  /** Returns the reason, if there is one, not to start a contender whose turn to start has come. */
  whyLeftOut(contender: Contender): Fault | undefined;
}

interface Running {
  contender: Contender;
  instance: ContenderProcess;
  result: RoundResult;
}

const SLICE_MS = 5;
const TURNS = { least: 2, most: 30 };
/** Warming up ends once it has lasted twice as long as it took to reach its last gain. */
const STEADY = { leastMs: 200, gain: 1.05 };
/** The share of the memory that is kept free for a contender whose need is not known yet. */
const UNKNOWN_NEED = 0.5;
/** In a sweep it is enough to keep this many times its need at the size before. */
const NEED_GROWTH = 4;

/** Starts the contenders in the order given. Those that do not fit in memory together take their turns in groups. */
export async function runRound(contenders: readonly Contender[], limits: RoundLimits): Promise<void> {
  const bytesOf = ({ rounds, smaller }: Contender): number => {
    const result = rounds.at(-1);
    if (result) return (result.turns.at(-1) ?? result.first).peakBytes ?? 0;
    return Math.min(limits.memoryBytes * UNKNOWN_NEED, smaller ? NEED_GROWTH * bytesOf(smaller) : Infinity);
  };
  const alive: Running[] = [];
  for (const [index, contender] of contenders.entries()) {
    const reason = limits.whyLeftOut(contender);
    contender.isLeftOut = reason !== undefined;
    if (reason) {
      contender.fault = reason;
      continue;
    }
    const usedBytes = sumBy(alive, (running) => bytesOf(running.contender));
    if (usedBytes + bytesOf(contender) > limits.memoryBytes) await takeTurns(alive.splice(0), limits);
    contender.cutOffMs = limits.cutOffMs(contender, contenders.length - 1 - index);
    const running = await start(contender, limits);
    if (running) alive.push(running);
  }
  await takeTurns(alive, limits);
}

/**
 * Makes a contender's first call and warms it up. It returns nothing if the contender failed or is called only once.
 */
async function start(contender: Contender, limits: RoundLimits): Promise<Running | undefined> {
  const progress = startProgress(`${contender.label}  round ${contender.rounds.length + 1}`, { atOnce: true });
  const startedAt = performance.now();
  const instance = contender.start();
  try {
    const first = await takeOneTurn(contender, instance, 0, progress.update);
    if (first) {
      const result: RoundResult = { round: limits.round, first, turns: [], warmUpMs: 0, costMs: 0 };
      const running = { contender, instance, result };
      contender.rounds.push(result);
      if (first.answer !== undefined && limits.isRepeated(contender)) await warmUp(running, limits.warmUpMs);
      result.costMs = performance.now() - startedAt;
      if (result.turns.length > 0 && !contender.fault) return running;
    }
    await instance.close();
    return undefined;
  } finally {
    progress.stop();
  }
}

/**
 * Calls a contender until its time stops falling. The last turn stays in the result until the measured turns replace
 * it, because `runRound` reads the process's memory from it.
 */
async function warmUp({ contender, instance, result }: Running, allowedMs: number): Promise<void> {
  // A machine that is speeding up looks like a gain too, so no process takes much longer than the earlier ones needed.
  const needs = contender.rounds.slice(0, -1).map(({ warmUpMs }) => warmUpMs);
  const mostMs = Math.min(allowedMs, needs.length > 0 ? median(needs) + STEADY.leastMs : Infinity);
  let leastMs = result.first.ms;
  let gainedAtMs = 0;
  result.warmUpMs = result.first.ms;
  do {
    const turn = await takeOneTurn(contender, instance, SLICE_MS);
    if (!turn) return;
    result.turns = [turn];
    result.warmUpMs += turn.wallMs - turn.waitedMs;
    if (turn.ms * STEADY.gain < leastMs) [leastMs, gainedAtMs] = [turn.ms, result.warmUpMs];
  } while (result.warmUpMs < Math.min(Math.max(2 * gainedAtMs, STEADY.leastMs), mostMs));
}

async function takeTurns(alive: readonly Running[], { turnsMs }: RoundLimits): Promise<void> {
  const wantsTurn = ({ contender, result: { turns } }: Running): boolean =>
    !contender.fault && (turns.length < TURNS.least || sumBy(turns, ({ wallMs }) => wallMs) < turnsMs);
  for (const { result } of alive) result.turns = [];
  for (let taken = 0; taken < TURNS.most; taken++) {
    for (const { contender, instance, result } of shuffle(alive.filter(wantsTurn))) {
      const startedAt = performance.now();
      const turn = await takeOneTurn(contender, instance, SLICE_MS);
      if (turn) result.turns.push(turn);
      result.costMs += performance.now() - startedAt;
    }
  }
  await Promise.all(alive.map(({ instance }) => instance.close()));
}

async function takeOneTurn(
  contender: Contender,
  instance: ContenderProcess,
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
