import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import { readBytes } from "../files/bytes.ts";
import { decode } from "../files/decode.ts";

export interface Token {
  secret: string;
  /** Where it was found. Messages name this, and never the secret. */
  origin: string;
}

const VARIABLES = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];
const HOW_TO_GET_ONE = "Log in to the site, and set AOC_SESSION to the value of its `session` cookie.";

export function findToken(): Token {
  const variable = VARIABLES.find((name) => process.env[name]?.trim());
  const origin = variable ?? tokenFiles().find(existsSync);
  if (!origin) throw new Failure(`No session token was found. ${HOW_TO_GET_ONE}`);
  const text = variable ? (process.env[variable] ?? "") : decode(readBytes(origin, origin), origin);
  // As pasted from a browser, or written by a shell's `echo`.
  const secret = text
    .trim()
    .replace(/^["']|["';]+$/g, "")
    .replace(/^(cookie:\s*)?session=/i, "");
  if (!/^[\w.~+/=-]+$/.test(secret)) throw new Failure(`${origin} does not hold a session token. ${HOW_TO_GET_ONE}`);
  return { secret, origin };
}

export function tokenAdvice({ origin }: Token): string {
  return `The session token from ${origin} may have expired. ${HOW_TO_GET_ONE}`;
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
  ];
}
