import { showAnswer } from "../../answers/answer.ts";
import { type Guess, storeGuess } from "../../answers/guesses.ts";
import { recordAnswer } from "../../answers/records.ts";
import { HELP_FLAG, RESOURCE_FLAGS, readArguments, showHelp } from "../../arguments.ts";
import { Failure, Status } from "../../failure.ts";
import { openSession, withSession } from "../../session.ts";
import { unlockedPath } from "../../site/calendar.ts";
import { connect } from "../../site/client.ts";
import { cooldownSeconds, startCooldown } from "../../site/pace.ts";
import { type Reply, readReply } from "../../site/replies.ts";
import { print } from "../../terminal/output.ts";
import { type Home, requireRepository } from "../../workspace/home.ts";
import { findPuzzle, fullName, type PuzzleEntry } from "../../workspace/puzzles.ts";
import { SOLVE_FLAGS } from "../solve/flags.ts";
import { type Candidate, candidateFor } from "./candidate.ts";

const VERDICTS = ["right", "wrong", "too-high", "too-low"] as const;

const FLAGS = {
  part: { kind: "count", about: "Submit this part (default: the first that the site has not accepted)." },
  variant: SOLVE_FLAGS.variant,
  timeout: SOLVE_FLAGS.timeout,
  ...RESOURCE_FLAGS,
  verdict: {
    kind: "text",
    placeholder: "VERDICT",
    about: `Send nothing, and store what the browser said: ${VERDICTS.join(", ")}.`,
  },
  answer: {
    kind: "text",
    placeholder: "ANSWER",
    about: "With --verdict: the answer that it was for (default: the solver's).",
  },
  ...HELP_FLAG,
} as const;

const USAGE =
  "Usage: switchback submit <puzzle>   solve your own input afresh, and send the answer to the Advent of Code site";
const QUOTED_CHARACTERS = 300;

export async function submitCommand(home: Home, args: readonly string[]): Promise<Status> {
  const { words, flags } = readArguments(args, FLAGS, {});
  if (flags.help) return showHelp(USAGE, FLAGS);
  requireRepository(home, "`submit`");
  if (words.length !== 1) throw new Failure(USAGE);
  const verdict = VERDICTS.find((each) => each === flags.verdict);
  if (flags.verdict && !verdict) throw new Failure(`--verdict takes one of: ${VERDICTS.join(", ")}.`);
  if (flags.answer && !verdict)
    throw new Failure("--answer goes with --verdict: what is sent is always solved afresh.");

  const entry = findPuzzle(home, words[0]);
  const page = verdict ? undefined : unlockedPath(entry);
  const candidate = await withSession(openSession(home, entry, flags), (session) => candidateFor(session, flags));
  print(`${fullName(entry)}, part ${candidate.part}: ${showAnswer(candidate.answer)}`);

  if (verdict) {
    await remember(entry, candidate, verdict);
    print(`Stored as ${verdict.replace("-", " ")}.`);
  } else if (candidate.objection) throw new Failure(`Not sent: ${candidate.objection}.`, Status.wrong);
  else if (candidate.isAccepted) print("The site has accepted this answer already, so it was not sent.");
  else await send(home, entry, `${page}/answer`, candidate);
  return Status.ok;
}

async function send(home: Home, entry: PuzzleEntry, address: string, candidate: Candidate): Promise<void> {
  const site = connect(home);
  function checkCooldown(): void {
    const seconds = cooldownSeconds(home, site.origin);
    if (seconds > 0)
      throw new Failure(`Not sent: the site asked for a pause, so wait ${seconds} s more.`, Status.wrong);
  }
  checkCooldown();
  await site.awaitTurn();
  // Another run may have been told to pause while this one waited.
  checkCooldown();

  const reply = await readReply(
    await site.request(address, { level: String(candidate.part), answer: String(candidate.answer) }),
  );
  const verdict = VERDICTS.find((each) => each === reply.kind);
  if (verdict) await remember(entry, candidate, verdict);
  if (reply.waitSeconds > 0) await startCooldown(home, site.origin, reply.waitSeconds);
  if (verdict === "right") return print("That is the right answer. It is recorded.");
  const pause = reply.waitSeconds > 0 ? ` Wait ${reply.waitSeconds} s before the next answer.` : "";
  throw new Failure(explain({ ...reply, text: site.withoutToken(reply.text) }, site.tokenAdvice) + pause, Status.wrong);
}

function explain({ kind, text }: Reply, tokenAdvice: string): string {
  if (kind === "too-soon") return "Not judged: the last answer was too recent.";
  if (kind === "logged-out") return `Not judged: the site does not see you as logged in. ${tokenAdvice}`;
  if (kind === "unknown")
    return `Nothing was stored, as the reply was not recognised: ${text.slice(0, QUOTED_CHARACTERS)}`;
  if (kind === "wrong-level") {
    return "Not judged: this part is solved already, or not open yet. Choose the other with --part, or enter the browser's --verdict.";
  }
  return `That is not the right answer${kind === "wrong" ? "" : `: it is ${kind.replace("-", " ")}`}.`;
}

async function remember(
  entry: PuzzleEntry,
  { input, part, answer }: Candidate,
  verdict: "right" | Guess["verdict"],
): Promise<void> {
  if (verdict === "right") await recordAnswer(entry, { input, part, answer, replace: true, isAccepted: true });
  else await storeGuess(entry, { hash: input.hash, part, answer: String(answer), verdict });
}
