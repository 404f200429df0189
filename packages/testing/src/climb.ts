import {
  type Case,
  caseName,
  type KnownAnswer,
  type PartDescription,
  type Session,
  sameAnswer,
  showAnswer,
} from "@switchback/runner";

/**
 * A rung is skipped by the states that it reports, so that a busy machine tests as much as an idle one. The time limits
 * only end a rung that reports none.
 */
const LIMITS = {
  required: { mostStates: undefined, timeoutMs: 100_000 },
  unconfirmed: { mostStates: undefined, timeoutMs: 10_000 },
  sample: { mostStates: 20_000_000, timeoutMs: 20_000 },
  lowerRung: process.env.SWITCHBACK_SLOW
    ? { mostStates: undefined, timeoutMs: 60_000 }
    : { mostStates: 200_000, timeoutMs: 10_000 },
};

export interface Climb {
  ran: number;
  reachedFirst: boolean;
  /** The rungs that gave no answer. Those that were skipped for one reason share an entry. */
  skipped: { variants: string[]; reason: string }[];
}

/**
 * Runs a part's rungs from the default down, and throws at the first that is wrong. Rungs get slower on the way down,
 * so once one has reached its limit the rest are skipped.
 */
export async function climbDown(
  session: Session,
  item: Case,
  { part, variants }: PartDescription,
  expected: KnownAnswer | undefined,
  { isSmall = false } = {},
): Promise<Climb> {
  const climb: Climb = { ran: 0, reachedFirst: false, skipped: [] };
  let reference: Omit<KnownAnswer, "isProved"> | undefined = expected;
  const rungs = variants.map(({ name }) => name).reverse();

  for (const [depth, variant] of rungs.entries()) {
    const fail = (what: string): Error => new Error(`${caseName(item)}, part ${part}, variant "${variant}": ${what}`);
    const isRequired = depth === 0 && (expected !== undefined || isSmall);
    const ofDefault = isRequired ? LIMITS.required : LIMITS.unconfirmed;
    const { mostStates, timeoutMs } = depth === 0 ? ofDefault : isSmall ? LIMITS.sample : LIMITS.lowerRung;
    const request = { problem: item.problem, part, variant, mostStates, extras: { check: true } };
    const { value, fault } = await session.solver.run("solve", request, { timeoutMs });

    if (fault) {
      const isExcused = !isRequired && ["declined", "time", "memory", "size"].includes(fault.kind);
      if (!isExcused) throw fail(`${fault.message}\n${fault.stack ?? ""}`);
      if (fault.kind === "time") {
        climb.skipped.push({ variants: rungs.slice(depth), reason: fault.message.split(" (")[0] });
        return climb;
      }
      climb.skipped.push({ variants: [variant], reason: fault.kind });
    } else if (value.answer === undefined) {
      if (isRequired) throw fail("it is not solved, but has a known answer");
      climb.skipped.push({ variants: [variant], reason: "not solved yet" });
    } else {
      reference ??= { answer: value.answer, objection: `"${variant}" answered ${showAnswer(value.answer)}` };
      if (!sameAnswer(value.answer, reference.answer)) {
        throw fail(`answered ${showAnswer(value.answer)}, but ${reference.objection}`);
      }
      climb.ran++;
      climb.reachedFirst = depth === rungs.length - 1;
    }
  }
  return climb;
}
