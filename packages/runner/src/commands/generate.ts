import { Failure, Status } from "../failure.ts";
import { writeOutput } from "../files/gate.ts";
import { openSession, withSession } from "../session.ts";
import { print } from "../terminal/output.ts";
import type { Home } from "../workspace/home.ts";
import { readCommandLine } from "./arguments.ts";
import { showHelpFor } from "./puzzle-help.ts";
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
  if (flags.help) return showHelpFor(home, target, USAGE, FLAGS);
  if (!target) throw new Failure(USAGE);
  return withSession(openSession(home, target.entry), async ({ description, ask }) => {
    const { options } = target.request(description);
    if (!description.has.generate) throw new Failure(`${target.entry.name} has no \`generate\` function.`);
    const text = (await ask("generate", { seed: flags.seed ?? 1, size: flags.size, options })).replace(/\n$/, "");
    if (flags.out) writeOutput(flags.out, `${text}\n`);
    else print(text);
    return Status.ok;
  });
}
