import { readBlockLetters } from "./letters.ts";

/** An answer as JSON holds it: integers past 2^53 are strings, and `null` says that there is no solution. */
export type PlainAnswer = number | string | null;

export type PartNumber = 1 | 2;

/** A result that cannot be right, whatever the input. */
export class WrongResult extends Error {}

/** Refuses what cannot be trusted as an answer, and reads a picture of block letters. */
export function plainAnswer(value: unknown): { answer: PlainAnswer; blockLetters?: string } {
  if (value === undefined || value === null) return { answer: null };
  if (typeof value === "bigint") return { answer: Number.isSafeInteger(Number(value)) ? Number(value) : String(value) };
  if (typeof value === "string") {
    const letters = value.includes("\n") ? readBlockLetters(value) : undefined;
    return letters ? { answer: letters, blockLetters: value } : { answer: value };
  }
  if (typeof value !== "number") {
    const kind = typeof value === "object" ? (value.constructor?.name ?? "object") : typeof value;
    throw new WrongResult(`an answer is a number, a bigint or a string, but the solver returned this type: ${kind}`);
  }
  if (!Number.isFinite(value)) throw new WrongResult(`${value} is not a safe answer`);
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new WrongResult(`${value} is not a safe answer: a number past 2^53 may have lost digits, so use a bigint`);
  }
  // Adding zero turns -0 into 0.
  return { answer: value + 0 };
}

/** `5`, `"5"` and `" 5"` agree, as they do for the site. So do a stored picture and the letters that it shows. */
export function sameAnswer(one: PlainAnswer | undefined, other: PlainAnswer | undefined): boolean {
  if (one === null || one === undefined || other === null || other === undefined) return one === other;
  return textOf(one) === textOf(other);
}

function textOf(answer: number | string): string {
  const text = String(answer);
  return text.includes("\n") ? (readBlockLetters(text) ?? text) : text.trim();
}

export function changedAnswer(first: PlainAnswer | undefined, later: PlainAnswer | undefined): string {
  return `answered ${first} at first, and ${later} when run again`;
}

export function isDecimal(text: string): boolean {
  return /^[+-]?\d+(\.\d+)?$/.test(text);
}

export function showAnswer(answer: PlainAnswer): string {
  return answer === null ? "no solution" : String(answer);
}
