import { ParseError } from "./errors.ts";

/** The lines of a text, with their spaces. An empty text has none. */
export function lines(text: string): string[] {
  return text === "" ? [] : text.split(/\r?\n/);
}

/** The lines that are not blank, trimmed, each with its number for a `ParseError`. */
export function filledLines(text: string): { text: string; line: number }[] {
  return lines(text)
    .map((row, index) => ({ text: row.trim(), line: index + 1 }))
    .filter((row) => row.text !== "");
}

/** The blocks of a text that blank lines set apart. */
export function paragraphs(text: string): string[] {
  return text === "" ? [] : text.split(/\r?\n(?:[ \t]*\r?\n)+/);
}

/** Every integer in a text. A dash after a digit is a range and no sign: `3-7` holds 3 and 7, `x=-7` holds -7. */
export function integers(text: string): number[] {
  return (text.match(/(?<!\d)-?\d+/g) ?? []).map((digits) => {
    const value = Number(digits);
    if (!Number.isSafeInteger(value)) throw new ParseError(`${digits} is past 2^53: read it with BigInt instead`);
    // Adding zero turns -0 into 0.
    return value + 0;
  });
}
