// Answers come first: only a variant that is right gets a time and a rank.

import { median } from "es-toolkit";
import { type PlainAnswer, sameAnswer, showAnswer } from "../answers/answer.ts";
import type { Round } from "../execution/jobs.ts";
import { showRatio } from "../terminal/units.ts";
import type { Contender } from "./contender.ts";
import type { Measurement, Row } from "./report.ts";
import { clearlyDiffer, ratioOf, timingOf } from "./statistics.ts";

/** Compiling explains a first call that is some hundred times slower, but not this. */
const SUSPICIOUS = { coldMs: 20, ratio: 1000 };

/** The rows of one table, from contenders that have been measured. */
export function rankedRows(contenders: readonly Contender[]): Row[] {
  const solvers = contenders.filter(
    ({ row, fault, rounds }) => !row.wholeProcess && !fault && rounds[0].answer !== undefined,
  );
  const rows = contenders.map((contender) => rowOf(contender, solvers));
  rank(rows.flatMap(({ measurement }) => measurement ?? []));
  return rows;
}

function rowOf(contender: Contender, solvers: readonly Contender[]): Row {
  const { row, fault, rounds } = contender;
  if (fault) {
    const message = fault.kind === "declined" ? `declines: ${fault.message}` : fault.message;
    return { ...row, error: { kind: fault.kind, message } };
  }
  const { answer } = rounds[0];
  if (answer === undefined) return row;
  const measurement = measurementOf(rounds);
  if (row.wholeProcess) return { ...row, measurement, note: outputNote(String(answer), solvers) };

  const mistake = mistakeOf(contender, solvers);
  if (mistake) return { ...row, answer, error: { kind: "wrong", message: `wrong: ${mistake}` } };
  return { ...row, answer, measurement, note: memoNote(measurement) };
}

const answerOf = ({ rounds }: Contender): PlainAnswer => rounds[0].answer ?? null;

function mistakeOf(contender: Contender, solvers: readonly Contender[]): string | undefined {
  const answer = answerOf(contender);
  const said = `answered ${showAnswer(answer)}`;
  const changed = contender.rounds.find((round) => !sameAnswer(round.answer, answer));
  if (changed) return `${said} in one round, and ${changed.answer} in another`;
  const verdict = contender.judge(answer);
  if (verdict.kind !== "unknown") return verdict.kind === "wrong" ? `${said}, but ${verdict.reason}` : undefined;
  const trusted = mostTrusted(solvers);
  if (!trusted || sameAnswer(answer, answerOf(trusted))) return undefined;
  return `${said}, but "${trusted.row.variant}" answered ${showAnswer(answerOf(trusted))}`;
}

/** With no record, the answer that most variants give; between equally many, the one from the lowest rung. */
function mostTrusted(solvers: readonly Contender[]): Contender | undefined {
  const plausible = solvers.filter((solver) => solver.judge(answerOf(solver)).kind !== "wrong");
  const votesFor = (solver: Contender): number =>
    plausible.filter((other) => sameAnswer(answerOf(other), answerOf(solver))).length;
  return plausible.toSorted((one, other) => votesFor(other) - votesFor(one))[0];
}

/** An outside program's output has no known form, so all that can be said is whether the answer is in it. */
function outputNote(output: string, solvers: readonly Contender[]): string | undefined {
  const trusted = mostTrusted(solvers);
  if (!trusted) return "unchecked: no variant gave an answer to look for in its output";
  const spaced = (text: string): string => ` ${text.replace(/[^\w-]+/g, " ").trim()} `;
  const answer = showAnswer(answerOf(trusted));
  return spaced(output).includes(spaced(answer)) ? undefined : `unchecked: the answer ${answer} is not in its output`;
}

function memoNote({ coldMs, medianMs }: Measurement): string | undefined {
  if (coldMs < SUSPICIOUS.coldMs || coldMs < medianMs * SUSPICIOUS.ratio) return undefined;
  const ratio = showRatio(coldMs / Math.max(medianMs, 0.001));
  return `the first call is ${ratio} slower than the rest: is a result kept between calls?`;
}

function measurementOf(rounds: readonly Round[]): Measurement {
  const peaks = rounds.flatMap(({ peakBytes }) => peakBytes ?? []);
  return {
    ...timingOf(rounds.map(({ medianMs }) => medianMs)),
    coldMs: median(rounds.map(({ coldMs }) => coldMs)),
    parseMs: median(rounds.map(({ parseMs }) => parseMs)),
    samples: rounds.reduce((sum, { samples }) => sum + samples, 0),
    stats: rounds[0].stats,
    peakBytes: peaks.length > 0 ? Math.max(...peaks) : undefined,
    rank: 1,
    ratio: 1,
  };
}

function rank(measurements: Measurement[]): void {
  const byTime = measurements.toSorted((one, other) => one.medianMs - other.medianMs);
  let leader = byTime[0];
  for (const [index, measurement] of byTime.entries()) {
    measurement.ratio = ratioOf(measurement, byTime[0]);
    if (clearlyDiffer(measurement, leader)) {
      leader = measurement;
      measurement.rank = index + 1;
    }
    measurement.rank = leader.rank;
  }
}
