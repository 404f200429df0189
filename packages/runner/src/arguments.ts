// One table of flags gives a command its parsing, its checks and its help.
import { parseArgs } from "node:util";
import type { Option } from "@switchback/puzzle";
import type { OptionValues } from "./execution/jobs.ts";
import { Failure, Status } from "./failure.ts";
import { userPath } from "./files/paths.ts";
import { alignColumns } from "./terminal/columns.ts";
import { print } from "./terminal/output.ts";

interface ValueTypes {
  flag: boolean;
  count: number;
  integer: number;
  seconds: number;
  file: string;
  text: string;
  texts: string[];
}

interface Flag {
  kind: keyof ValueTypes;
  about: string;
  /** What stands for the value in the help. */
  placeholder?: string;
}

type Flags = Record<string, Flag>;
export type Values<Declared extends Flags> = { [Name in keyof Declared]?: ValueTypes[Declared[Name]["kind"]] };

interface Arguments<Declared extends Flags> {
  words: string[];
  flags: Values<Declared>;
  /** The values of the puzzle's own options. */
  options: OptionValues;
}

const PLACEHOLDERS = {
  flag: "",
  count: "N",
  integer: "N",
  seconds: "SECONDS",
  file: "FILE",
  text: "TEXT",
  texts: "TEXT",
};

export const HELP_FLAG = { help: { kind: "flag", about: "Show this help." } } as const;

export const RESOURCE_FLAGS = {
  threads: { kind: "count", about: "Use at most this many threads (default: one for each core, up to 8)." },
  memory: { kind: "count", placeholder: "MIB", about: "The memory limit of each solve (default: 2048)." },
} as const;

/**
 * Parses a command line. A puzzle's options are known only once it is loaded, so until they are passed in,
 * unknown flags are let through.
 */
export function readArguments<Declared extends Flags>(
  args: readonly string[],
  declared: Declared,
  puzzleOptions?: Record<string, Option>,
): Arguments<Declared> {
  const known = new Map(
    Object.entries({ ...puzzleOptions, ...declared }).map(([name, flag]) => [kebabCase(name), { name, flag }]),
  );
  const types = [...known].map(([typed, { flag }]) => [typed, { type: flag.kind === "flag" ? "boolean" : "string" }]);
  const { tokens } = parseArgs({ args: [...args], options: Object.fromEntries(types), strict: false, tokens: true });

  const words: string[] = [];
  const flags: Record<string, unknown> = {};
  const options: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind === "positional") words.push(token.value);
    if (token.kind !== "option") continue;
    const { name, flag } = known.get(token.name === "h" ? "help" : token.name) ?? {};
    if (name && flag) {
      const values = name in declared ? flags : options;
      const isNextFlag = !token.inlineValue && token.value?.startsWith("--");
      values[name] = convert(token.rawName, flag, isNextFlag ? undefined : token.value, values[name]);
    } else if (puzzleOptions) {
      throw new Failure(`Unknown option ${token.rawName}. The options are: --${[...known.keys()].join(", --")}.`);
    }
  }
  return { words, flags: flags as Values<Declared>, options: options as OptionValues };
}

function convert(typed: string, { kind }: Flag, text: string | undefined, earlier: unknown): unknown {
  if (kind === "flag") {
    if (text !== undefined) throw new Failure(`${typed} takes no value.`);
    return true;
  }
  if (!text) throw new Failure(`${typed} needs a value.`);
  if (kind === "texts") return [...((earlier as string[] | undefined) ?? []), text];
  if (earlier !== undefined) throw new Failure(`${typed} can be given only once.`);
  if (kind === "text") return text;
  if (kind === "file") return userPath(text);
  const value = Number(text);
  const [isValid, wanted] = {
    count: [Number.isSafeInteger(value) && value >= 1, "a whole number from 1"] as const,
    integer: [Number.isSafeInteger(value), "a whole number"] as const,
    seconds: [Number.isFinite(value) && value > 0, "a number of seconds above 0"] as const,
  }[kind];
  if (!isValid) throw new Failure(`${typed} takes ${wanted}, not "${text}".`);
  return value;
}

export function showHelp(usage: string, declared: Flags, puzzleOptions: Record<string, Option> = {}): Status {
  const rows = Object.entries<Flag>({ ...declared, ...puzzleOptions }).map(([name, { kind, about, placeholder }]) => [
    `  --${kebabCase(name)} ${placeholder ?? PLACEHOLDERS[kind]}`,
    about,
  ]);
  print([usage, "", "Options:", ...alignColumns(rows)].join("\n"));
  return Status.ok;
}

function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
