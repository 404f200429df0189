import {
  type Case,
  caseName,
  type PartDescription,
  type PlainAnswer,
  type Session,
  sameAnswer,
  showAnswer,
} from "@switchback/runner";

/** A known answer is worth waiting for; a slow rung, or an answer that nobody has confirmed, is not. */
const PATIENCE_MS = { required: 100_000, unconfirmed: 10_000, lowerRung: process.env.SWITCHBACK_SLOW ? 60_000 : 300 };

interface Climb {
  ran: number;
  reachedFirst: boolean;
  /** The rungs that gave no answer, each with the reason. */
  skipped: string[];
}

/**
 * Runs a part's rungs from the default down, and throws at the first that is wrong. Rungs get slower on the way down,
 * so once one has run out of time the rest are skipped.
 */
export async function climbDown(
  session: Session,
  item: Case,
  { part, variants }: PartDescription,
  expected: PlainAnswer | undefined,
  { isSmall = false } = {},
): Promise<Climb> {
  const climb: Climb = { ran: 0, reachedFirst: false, skipped: [] };
  let reference = expected === undefined ? undefined : { answer: expected, source: "the known answer is" };
  const rungs = variants.map(({ name }) => name).reverse();

  for (const [depth, variant] of rungs.entries()) {
    const fail = (what: string): Error => new Error(`${caseName(item)}, part ${part}, variant "${variant}": ${what}`);
    const isRequired = depth === 0 && (expected !== undefined || isSmall);
    const timeoutMs = PATIENCE_MS[isRequired ? "required" : depth === 0 || isSmall ? "unconfirmed" : "lowerRung"];
    const request = { problem: item.problem, part, variant, extras: { audit: true } };
    const { value, fault } = await session.solver.run("solve", request, { timeoutMs });

    if (fault) {
      const isExcused = !isRequired && ["declined", "time", "memory", "size"].includes(fault.kind);
      if (!isExcused) throw fail(`${fault.message}\n${fault.stack ?? ""}`);
      if (fault.kind === "time")
        return { ...climb, skipped: [...climb.skipped, `${rungs.slice(depth).join(", ")} (slow)`] };
      climb.skipped.push(`${variant} (${fault.kind})`);
    } else if (value.answer === undefined) {
      if (isRequired) throw fail("it is not solved, but has a known answer");
      climb.skipped.push(`${variant} (not solved yet)`);
    } else {
      reference ??= { answer: value.answer, source: `"${variant}" answered` };
      if (!sameAnswer(value.answer, reference.answer)) {
        throw fail(`answered ${showAnswer(value.answer)}, but ${reference.source} ${showAnswer(reference.answer)}`);
      }
      climb.ran++;
      climb.reachedFirst = depth === rungs.length - 1;
    }
  }
  return climb;
}
