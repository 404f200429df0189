// The commands that the tests, `bench` and `stress` print for the user to run next.
import { basename } from "node:path";
import { quote } from "shell-quote";
import type { Problem } from "../execution/jobs.ts";
import { displayPath, pathWithin } from "../files/paths.ts";
import type { Case } from "../inputs/cases.ts";
import { paramSettings } from "../inputs/params.ts";
import type { Session } from "../session.ts";
import { commandName } from "../workspace/command-name.ts";

interface Disagreement {
  part: number;
  /** Where it was seen: on a case, or on the sample of a seed. */
  item?: Case;
  seed?: number;
  /** With none, the whole ladder is compared. */
  variants?: readonly string[];
  /** The command of `--vs`. */
  program?: string;
}

export function stressCommand(session: Session, { part, item, seed, variants = [], program }: Disagreement): string {
  return puzzleCommand(session, "stress", [
    ...(item ? [inputArgument(session, item), ...problemArguments(item.problem)] : []),
    ...(seed === undefined ? [] : ["--seed", String(seed)]),
    ...["--part", String(part)],
    ...variants.flatMap((name) => ["--variant", name]),
    ...(program ? ["--vs", program] : []),
  ]);
}

/** A command for this puzzle, with every argument quoted for a shell where it needs to be. */
export function puzzleCommand({ home, entry }: Session, subcommand: string, args: readonly string[]): string {
  const quoted = [entry.name, ...args].map((word) => (/^[\w./=,:+-]+$/.test(word) ? word : quote([word])));
  return [commandName(home, subcommand), ...quoted].join(" ");
}

/** The puzzle's options and the parameters that a problem is solved with. */
export function problemArguments({ options, params }: Pick<Problem, "options" | "params">): string[] {
  const flags = Object.entries(options).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    return value === true ? flag : [flag, String(value)];
  });
  return [...flags, ...paramSettings(params).flatMap((setting) => ["--param", setting])];
}

/** One of the puzzle's own inputs goes by its name, which means the same in every folder. */
function inputArgument({ entry }: Session, { source: { path, label }, example }: Case): string {
  if (example) return example.name;
  if (path === undefined) return label === "stdin" ? "-" : label;
  const isNamed = /^(private\/)?[^/]+$/.test(pathWithin(entry.userInputsFolder, path) ?? "");
  return isNamed ? basename(path) : displayPath(path);
}
