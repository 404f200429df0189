import { styleText } from "node:util";
import { printable as printableLine } from "@switchback/pictures/markup";

type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";

let isStatusShown = false;

export function hasColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR === undefined ? process.stdout.isTTY === true && TERM !== "dumb" : FORCE_COLOR !== "0";
}

export function paint(style: Style, text: string): string {
  return hasColor() && text !== "" ? styleText(style, text, { validateStream: false }) : text;
}

/** Users' text, such as a file's name or a position's id, with nothing in it that a terminal would act on. */
export function printable(text: string): string {
  return text.split("\n").map(printableLine).join("\n");
}

/** A result, on standard output. */
export function print(text: string): void {
  clearStatus();
  process.stdout.write(`${text}\n`);
}

/** An error or a remark, on standard error. */
export function warn(text: string): void {
  clearStatus();
  process.stderr.write(`${printable(text)}\n`);
}

/** A line on the terminal that the next output replaces. */
export function showStatus(text: string): void {
  process.stderr.write(`\r${printable(text).slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  isStatusShown = true;
}

export function clearStatus(): void {
  if (isStatusShown) process.stderr.write("\r\x1b[K");
  isStatusShown = false;
}
