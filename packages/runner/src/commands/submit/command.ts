import type { PuzzleDate, Reply } from "@switchback/site";
import { isDecimal, showAnswer } from "../../answers/answer.ts";
import { storeGuess } from "../../answers/guesses.ts";
import { recordAnswer } from "../../answers/records.ts";
import { Failure, Status } from "../../failure.ts";
import { openSession, withSession } from "../../session.ts";
import { print, safeLines, warn } from "../../terminal/output.ts";
import { type Home, requireRepository } from "../../workspace/home.ts";
import { findPuzzle, fullName, type PuzzleEntry } from "../../workspace/puzzles.ts";
import { RESOURCE_FLAGS, readArguments, showHelp } from "../arguments.ts";
import { unlockedDate, withSite } from "../site.ts";
import { SOLVE_FLAGS } from "../solve/flags.ts";
import {
  type Candidate,
  candidateFor,
  isAccepted,
  objectionTo,
  requireStoredAnswers,
  whyImplausible,
} from "./candidate.ts";

const VERDICTS = ["right", "wrong", "too-high", "too-low"] as const;
type SiteVerdict = (typeof VERDICTS)[number];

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
} as const;

const USAGE =
  "Usage: switchback submit <puzzle>   solve your own input afresh, and send the answer to the Advent of Code site";
const QUOTED_CHARACTERS = 300;
const SOMEONE_ELSE =
  "The site says that it is the right answer for someone else: check that your input and your token are from the same account.";

export async function run(home: Home, args: readonly string[]): Promise<Status> {
  const { words, flags } = readArguments(args, FLAGS);
  if (flags.help) return showHelp(USAGE, FLAGS);
  requireRepository(home, "`submit`");
  if (words.length !== 1) throw new Failure(USAGE);
  const verdict = VERDICTS.find((each) => each === flags.verdict);
  if (flags.verdict && !verdict) throw new Failure(`--verdict takes one of: ${VERDICTS.join(", ")}.`);
  if (flags.answer && !verdict)
    throw new Failure("--answer goes with --verdict: what is sent is always solved afresh.");

  const entry = findPuzzle(home, words[0]);
  if (verdict) return enterVerdict(entry, await announced(), verdict);
  const date = unlockedDate(entry);
  return send(home, entry, date, await announced());

  async function announced(): Promise<Candidate> {
    const candidate = await withSession(openSession(home, entry, flags), (session) => candidateFor(session, flags));
    const { part, item, answer } = candidate;
    print(safeLines(`${fullName(entry)}, ${item.source.label}, part ${part}: ${showAnswer(answer)}`));
    return candidate;
  }
}

async function enterVerdict(entry: PuzzleEntry, candidate: Candidate, verdict: SiteVerdict): Promise<Status> {
  const text = String(candidate.answer);
  if (verdict.startsWith("too-") && !isDecimal(text))
    throw new Failure(`Not stored: only a number can be ${verdict.replace("-", " ")}.`);
  // A picture that only a person can read is recorded as it is, so that later runs are held to it.
  const reason = text.includes("\n") ? undefined : whyImplausible(text);
  if (reason) throw new Failure(`Not stored: ${reason}.`);
  await remember(entry, candidate, verdict);
  print(`Stored as ${verdict.replace("-", " ")}.`);
  return Status.ok;
}

async function send(home: Home, entry: PuzzleEntry, date: PuzzleDate, candidate: Candidate): Promise<Status> {
  if (!isWorthSending(entry, candidate)) return Status.ok;
  return withSite(home, entry, async (site, hasWaited) => {
    if (!isWorthSending(entry, candidate)) return Status.ok;
    if (hasWaited) {
      throw new Failure(
        "Not sent: another run may just have sent it. See its reply before you try again.",
        Status.wrong,
      );
    }
    const reply = await site.sendAnswer(date, candidate.part, String(candidate.answer));
    // The reply is shown first, so that it is not lost if it cannot be stored.
    const pause = reply.waitSeconds > 0 ? ` Wait ${reply.waitSeconds} s before the next answer.` : "";
    if (reply.kind === "right") print("That is the right answer.");
    else warn(explain(reply, site.tokenAdvice) + pause);
    const verdict = VERDICTS.find((each) => each === reply.kind);
    if (verdict) await remember(entry, candidate, verdict);
    if (verdict !== "right") return Status.wrong;
    print("It is recorded.");
    return Status.ok;
  });
}

/** False for an answer that the site has accepted. Throws for one that it would refuse. */
function isWorthSending(entry: PuzzleEntry, candidate: Candidate): boolean {
  const stored = requireStoredAnswers(entry);
  if (isAccepted(stored, candidate)) {
    print("The site has accepted this answer already, so it was not sent.");
    return false;
  }
  const objection = objectionTo(stored, candidate);
  if (objection) throw new Failure(`Not sent: ${objection}.`, Status.wrong);
  return true;
}

function explain({ kind, text, isForSomeoneElse }: Reply, tokenAdvice: string): string {
  if (kind === "too-soon") return "Not judged: the last answer was too recent.";
  if (kind === "logged-out") return `Not judged: the site does not see you as logged in. ${tokenAdvice}`;
  if (kind === "unknown")
    return `Nothing was stored, as the reply was not recognised: ${text.slice(0, QUOTED_CHARACTERS)}`;
  if (kind === "wrong-level") {
    return "Not judged: this part is solved already, or not open yet. Choose the other with --part, or enter the browser's --verdict.";
  }
  return `That is not the right answer${kind === "wrong" ? "" : `: it is ${kind.replace("-", " ")}`}.${isForSomeoneElse ? ` ${SOMEONE_ELSE}` : ""}`;
}

async function remember(entry: PuzzleEntry, { input, part, answer }: Candidate, verdict: SiteVerdict): Promise<void> {
  if (verdict === "right") await recordAnswer(entry, { input, part, answer, replace: true, isAccepted: true });
  else await storeGuess(entry, { hash: input.hash, part, answer: String(answer), verdict });
}
