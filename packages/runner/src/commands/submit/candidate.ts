import type { PartNumber } from "../../answers/answer.ts";
import { sameAnswer } from "../../answers/answer.ts";
import type { RecordedInput } from "../../answers/records.ts";
import { Failure, Status } from "../../failure.ts";
import { displayPath } from "../../files/paths.ts";
import { casesOf } from "../../inputs/cases.ts";
import { ownInputPath, ownSource } from "../../inputs/sources.ts";
import { hashOf, loadKnowledge, recordedInput } from "../../judge.ts";
import { selectParts } from "../../select-parts.ts";
import { failureOf, type Session } from "../../session.ts";
import { solvePart } from "../solve/solve-case.ts";

/** An answer for the user's own input, and what earlier replies say of it. */
export interface Candidate {
  input: RecordedInput;
  part: PartNumber;
  answer: number | string;
  isAccepted: boolean;
  objection?: string;
}

/** Solves the user's own input afresh, unless the `answer` is given. */
export async function candidateFor(
  session: Session,
  flags: { part?: number; variant?: string; timeout?: number; answer?: string },
): Promise<Candidate> {
  const { entry } = session;
  const source = ownSource(session);
  if (!source) {
    const path = displayPath(ownInputPath(entry));
    throw new Failure(
      `Only your own input is ever submitted: run \`pnpm download ${entry.name}\`, or paste it into ${path}.`,
    );
  }
  const knowledge = loadKnowledge(entry);
  if (knowledge.status !== Status.ok) throw new Failure("Nothing is sent while earlier replies cannot be read.");
  const [item] = await casesOf(session, source, {});
  const hash = hashOf(item, await session.ask("parse", item.problem));
  const record = knowledge.records.find((each) => each.hash === hash);

  const parts = selectParts(session, flags.part, flags.variant === undefined ? undefined : [flags.variant]);
  const description = parts.find(({ part }) => !record?.accepted?.includes(part)) ?? parts[parts.length - 1];
  const { part } = description;
  const about = { input: recordedInput(entry, item, hash), part };
  if (flags.answer !== undefined) return { ...about, answer: flags.answer.trim(), isAccepted: false };

  const result = await solvePart(
    { session, parts, knowledge, extras: {}, flags: { timeout: flags.timeout } },
    item,
    description,
  );
  if (result.fault) throw failureOf(result.fault, `Part ${part}`);
  const { answer } = result.solved;
  if (answer === undefined) throw new Failure(`Part ${part} is not solved yet, so there is nothing to send.`);
  if (answer === null || !/^.+$/.test(String(answer))) {
    throw new Failure(`Part ${part} gave no answer of one line, so there is nothing to send.`, Status.wrong);
  }
  const isAccepted = record?.accepted?.includes(part) === true && sameAnswer(answer, record[`part${part}`]);
  return {
    ...about,
    answer,
    isAccepted,
    objection: result.verdict.kind === "wrong" ? result.verdict.reason : undefined,
  };
}
