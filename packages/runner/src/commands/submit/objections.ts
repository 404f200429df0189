// Reasons not to send an answer. A wrong one costs the user a wait, and the site cannot take it back.
import { sameAnswer } from "../../answers/answer.ts";
import { judge, type Knowledge } from "../../inputs/judge.ts";
import type { Candidate } from "./candidate.ts";

/** What JavaScript makes of a missing or broken value, also inside a longer text such as "3,undefined". */
const ACCIDENT = /undefined|NaN|Infinity|\[object |\bnull\b|^-?\d(\.\d+)?e[+-]\d+$/;

/** Why a text cannot be the answer to any puzzle, if it cannot. */
export function whyImplausible(answer: string): string | undefined {
  if (answer === "") return "it is blank";
  if (answer.includes("\n"))
    return "it has several lines. If they show letters, type those in the browser, and then add --verdict right";
  if (/\p{C}/u.test(answer)) return "it holds an invisible character";
  return ACCIDENT.test(answer) ? "it looks like the text of a missing or broken value" : undefined;
}

export function isAccepted({ records }: Knowledge, { input, part, answer }: Candidate): boolean {
  const record = records.find(({ hash }) => hash === input.hash);
  return record?.accepted?.includes(part) === true && sameAnswer(answer, record[`part${part}`]);
}

export function objectionTo(knowledge: Knowledge, candidate: Candidate): string | undefined {
  const { item, input, part, answer } = candidate;
  const verdict = judge(knowledge, item, { hash: input.hash, part, answer });
  if (verdict.kind === "wrong") return verdict.reason;
  if (part === 2 && isAccepted(knowledge, { ...candidate, part: 1 })) return "it is the accepted answer to part 1";
  if (typeof answer === "number" && !Number.isInteger(answer)) return "it is not a whole number";
  return whyImplausible(String(answer));
}
