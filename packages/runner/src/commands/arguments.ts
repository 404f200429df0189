// One table of flags gives a command its parsing, its checks and its help.
import { parseArgs } from "node:util";
import type { Option } from "@switchback/puzzle";
import type { OptionValues } from "../execution/jobs.ts";
import { Failure, Status } from "../failure.ts";
import { userPath } from "../files/paths.ts";
import { print } from "../terminal/output.ts";

interface ValueTypes {
  flag: boolean;
  count: number;
  /** Different whole numbers, in ascending order. */
  counts: number[];
  integer: number;
  seconds: number;
  percent: number;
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

export type Flags = Record<string, Flag>;
export type Values<Declared extends Flags> = { [Name in keyof Declared]?: ValueTypes[Declared[Name]["kind"]] };

/**
 * A command line as it is read before the puzzle is loaded. A puzzle may have options of its own, such as `--agents`, so
 * an unknown option is kept until `withOptions` can tell whether it is one of those or a mistake.
 */
export interface CommandLine<Declared extends Flags> {
  flags: Values<Declared & typeof HELP_FLAG>;
  words: Word[];
  /** Gives the remaining options their meaning, and throws a `Failure` for any that has none. */
  withOptions(puzzleOptions: Record<string, Option>): { words: Word[]; options: OptionValues };
}

export interface Word {
  text: string;
  /** Whether it follows an unknown option, and so may be that option's value, like the 10 in `--agents 10`. */
  mayBeValue: boolean;
}

/** Any other kind of value stands for itself, in capitals. */
const PLACEHOLDERS: Partial<Record<Flag["kind"], string>> = {
  flag: "",
  count: "N",
  counts: "N,N…",
  integer: "N",
  texts: "TEXT",
};

/** Every command has it. */
const HELP_FLAG = { help: { kind: "flag", about: "Show this help." } } as const;

export const PARAM_FLAG = {
  param: { kind: "texts", placeholder: "NAME=VALUE", about: "Set one of the puzzle's params; may be repeated." },
} as const;

export const RESOURCE_FLAGS = {
  threads: { kind: "count", about: "Use at most this many threads (default: one for each core, up to 8)." },
  memory: { kind: "count", placeholder: "MIB", about: "The memory limit of each solve (default: 2048)." },
} as const;

/** For a command that takes none of a puzzle's own options. */
export function readArguments<Declared extends Flags>(
  args: readonly string[],
  declared: Declared,
): { words: string[]; flags: CommandLine<Declared>["flags"] } {
  const { flags, withOptions } = readCommandLine(args, declared);
  return { words: withOptions({}).words.map(({ text }) => text), flags };
}

export function readCommandLine<Declared extends Flags>(args: readonly string[], own: Declared): CommandLine<Declared> {
  const declared: Flags = { ...own, ...HELP_FLAG };
  const types = Object.entries(declared).map(([name, { kind }]) => [
    kebabCase(name),
    { type: kind === "flag" ? "boolean" : "string" },
  ]);
  const { tokens } = parseArgs({ args: [...args], options: Object.fromEntries(types), strict: false, tokens: true });
  const flags: Record<string, unknown> = {};
  const undeclared: Extract<(typeof tokens)[number], { kind: "option" }>[] = [];
  const words: (Word & { index: number })[] = [];
  for (const token of tokens) {
    if (token.kind === "positional") {
      const mayBeValue = undeclared.some(({ index, inlineValue }) => !inlineValue && index === token.index - 1);
      words.push({ text: token.value, index: token.index, mayBeValue });
    } else if (token.kind === "option") {
      const name = nameIn(declared, token.name === "h" ? "help" : token.name);
      const value = token.inlineValue ? token.value : unlessOption(token.value);
      if (name) flags[name] = convert(token.rawName, declared[name], value, flags[name]);
      else undeclared.push(token);
    }
  }

  function withOptions(puzzleOptions: Record<string, Option>): { words: Word[]; options: OptionValues } {
    const options: Record<string, unknown> = {};
    const valueIndexes = new Set<number>();
    for (const { name: typed, rawName, index, value, inlineValue } of undeclared) {
      if (valueIndexes.has(index)) continue;
      const name = nameIn(puzzleOptions, typed);
      if (!name) throw unknownOption(rawName, { ...puzzleOptions, ...declared });
      const takesNext = puzzleOptions[name].kind !== "flag" && !inlineValue;
      if (takesNext) valueIndexes.add(index + 1);
      const text = takesNext ? unlessOption(args[index + 1]) : value;
      options[name] = convert(rawName, puzzleOptions[name], text, options[name]);
    }
    return { words: words.filter(({ index }) => !valueIndexes.has(index)), options: options as OptionValues };
  }

  return { flags: flags as CommandLine<Declared>["flags"], words, withOptions };
}

/** For a form of a command, such as `solve all`, that takes only some of its flags and no puzzle's options. */
export function allowOnly(line: CommandLine<Flags>, allowed: Flags): void {
  line.withOptions({});
  const other = Object.keys(line.flags).find((name) => !Object.hasOwn(allowed, name));
  if (other) throw unknownOption(`--${kebabCase(other)}`, allowed);
}

function unknownOption(typed: string, known: Flags): Failure {
  return new Failure(`Unknown option ${typed}. The options are: --${Object.keys(known).map(kebabCase).join(", --")}.`);
}

function nameIn(flags: Flags, typed: string): string | undefined {
  return Object.keys(flags).find((name) => kebabCase(name) === typed);
}

function unlessOption(text: string | undefined): string | undefined {
  return text?.startsWith("--") ? undefined : text;
}

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 1;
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
  if (kind === "counts") {
    const counts = text.split(",").map(Number);
    if (!counts.every(isCount))
      throw new Failure(`${typed} takes whole numbers from 1 with commas between them, not "${text}".`);
    return [...new Set(counts)].sort((one, other) => one - other);
  }
  const value = Number(kind === "percent" ? text.replace(/(?<=\d)%$/, "") : text);
  const [isValid, wanted] = {
    count: [isCount(value), "a whole number from 1"] as const,
    integer: [Number.isSafeInteger(value), "a whole number"] as const,
    seconds: [Number.isFinite(value) && value > 0, "a number of seconds above 0"] as const,
    percent: [Number.isFinite(value) && value >= 0, "a percentage from 0"] as const,
  }[kind];
  if (!isValid) throw new Failure(`${typed} takes ${wanted}, not "${text}".`);
  return value;
}

export async function showHelp(
  usage: string,
  declared: Flags,
  puzzleOptions: Record<string, Option> = {},
): Promise<Status> {
  const { alignColumns } = await import("../terminal/columns.ts");
  const flags: Flags = { ...declared, ...HELP_FLAG, ...puzzleOptions };
  const rows = Object.entries(flags).map(([name, { kind, about, placeholder }]) => [
    `  --${kebabCase(name)} ${placeholder ?? PLACEHOLDERS[kind] ?? kind.toUpperCase()}`,
    about,
  ]);
  print([usage, "", "Options:", ...alignColumns(rows)].join("\n"));
  return Status.ok;
}

function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
