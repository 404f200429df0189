import { readFileSync } from "node:fs";
import type { OptionValues } from "../execution/jobs.ts";
import { Failure, Status } from "../failure.ts";
import { checkOutput, refusal, writeOutput } from "../files/gate.ts";
import { identityOf } from "../files/identity.ts";
import { wasWritten } from "../files/written-notes.ts";
import { casesOf } from "../inputs/cases.ts";
import { openSession, type Session, withSession } from "../session.ts";
import { print } from "../terminal/output.ts";
import type { Home } from "../workspace/home.ts";
import { readCommandLine, showHelp } from "./arguments.ts";
import { targetOf } from "./target.ts";

const FLAGS = {
  seed: { kind: "integer", about: "The same seed gives the same input (default: 1)." },
  size: { kind: "count", about: "How large an input to make; the puzzle's README says what this measures." },
  out: { kind: "file", about: "Write the input to this file instead of printing it." },
} as const;

const USAGE = "Usage: switchback generate <puzzle>   make an input with the puzzle's seeded generator";

export async function run(home: Home, args: readonly string[]): Promise<Status> {
  const line = readCommandLine(args, FLAGS);
  const { flags } = line;
  const target = targetOf(home, line);
  if (!target && flags.help) return showHelp(USAGE, FLAGS);
  if (!target) throw new Failure(USAGE);
  return withSession(openSession(home, target.entry), async (session) => {
    const { description, ask } = session;
    if (flags.help) return showHelp(USAGE, FLAGS, description.options);
    const { options } = target.request(description);
    if (!description.has.generate) throw new Failure(`${target.entry.name} has no \`generate\` function.`);
    const text = (await ask("generate", { seed: flags.seed ?? 1, size: flags.size, options })).replace(/\n$/, "");
    if (flags.out) await writeInput(session, flags.out, `${text}\n`, options);
    else print(text);
    return Status.ok;
  });
}

async function writeInput(session: Session, path: string, input: string, options: OptionValues): Promise<void> {
  const isJson = /^\s*(\[\s*)?\{\s*"/.test(input);
  const plainFormats = isJson ? [".txt", ".json", ".jsonl"] : [".txt"];
  checkOutput(path, plainFormats);
  // In those formats the gate cannot tell an earlier input from the user's notes, but the puzzle's parser can.
  const text = identityOf(path) ? readFileSync(path, "utf8") : "";
  if (text.trim() !== "" && !wasWritten(session.home.root, path, text)) {
    const [first] = await casesOf(session, { label: path, text }, options);
    const { fault } = await session.solver.run("parse", first.problem, {});
    if (fault) throw refusal(path, `it holds text that is no input of ${session.entry.name}`);
  }
  writeOutput(path, input, plainFormats);
}
