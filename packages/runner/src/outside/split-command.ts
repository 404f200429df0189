import { parse } from "shell-quote";
import { Failure } from "../failure.ts";

/** A shell would expand or drop these characters, but here they are ordinary text, as in `C:\bin\solve.exe`. */
const LITERAL = /[%$\\#*?()]/g;
const QUOTED = /"[^"]*"|'[^']*'/g;

/** Splits the command of `--vs` into a program and its arguments. Quotes group words, and nothing is expanded. */
export function splitCommand(command: string): string[] {
  // shell-quote would accept a quote that is never closed.
  if (command.trim() === "" || /["']/.test(command.replace(QUOTED, ""))) {
    throw new Failure(`--vs needs a command whose quotes are closed, not: ${command}`);
  }
  // Percent-encoding hides the literal characters from shell-quote.
  const encoded = command.replace(LITERAL, (character) => `%${character.charCodeAt(0).toString(16)}`);
  return parse(encoded).map((word) => {
    if (typeof word === "string") return decodeURIComponent(word);
    const operator = "op" in word ? word.op : "#";
    throw new Failure(`--vs runs no shell, so "${operator}" would not work: put the pipeline in a script.`);
  });
}
