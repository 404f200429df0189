import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { SiteError } from "./error.ts";

interface Token {
  secret: string;
  /** The variable or file that it came from. Messages name this, and never the secret. */
  source: string;
}

const VARIABLES = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];
const HOW_TO_GET_ONE = "Log in to the site, and set AOC_SESSION to the value of its `session` cookie.";
/** The first word, also where it was pasted from a browser with its name, or written in quotes by a shell's `echo`. */
const SECRET = /^["']?(?:(?:cookie:\s*)?session=|(?!session=))["']?([\w.~+/=-]+)(?:["';\s]|$)/i;

export function findToken(readText: (path: string) => string): Token {
  const variable = VARIABLES.find((name) => process.env[name]?.trim());
  const source = variable ?? tokenFiles().find(existsSync);
  if (!source) throw new SiteError("usage", `No session token was found. ${HOW_TO_GET_ONE}`);
  const secret = SECRET.exec((variable ? (process.env[variable] ?? "") : readText(source)).trim())?.[1];
  if (!secret) throw new SiteError("usage", `${source} does not hold a session token. ${HOW_TO_GET_ONE}`);
  return { secret, source };
}

export function tokenAdvice({ source }: Token): string {
  return `The session token from ${source} may have expired. ${HOW_TO_GET_ONE}`;
}

/** Where aocd and aoc-cli keep theirs. */
function tokenFiles(): string[] {
  const { AOCD_CONFIG_DIR, AOCD_DIR, XDG_CONFIG_HOME, APPDATA } = process.env;
  const dotConfig = join(homedir(), ".config");
  const bySystem: Partial<Record<NodeJS.Platform, string>> = {
    darwin: join(homedir(), "Library", "Application Support"),
    win32: APPDATA,
  };
  return [
    join(AOCD_CONFIG_DIR || AOCD_DIR || join(dotConfig, "aocd"), "token"),
    join(homedir(), ".adventofcode.session"),
    join(bySystem[process.platform] || XDG_CONFIG_HOME || dotConfig, "adventofcode.session"),
  ].map((path) => path.replace(/^~(?=[\\/])/, homedir));
}
