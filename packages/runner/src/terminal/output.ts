import { styleText } from "node:util";
import { printable as oneLine } from "@switchback/pictures/markup";

/** Makes a name, such as a file's, safe to print: it becomes one line, with no character that a terminal would act on. */
export { oneLine };

type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";

let isStatusShown = false;

function hasColor(stream: NodeJS.WriteStream = process.stdout): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR === undefined ? stream.isTTY === true && TERM !== "dumb" : FORCE_COLOR !== "0";
}

export interface Window {
  columns: number;
  rows: number;
  color: boolean;
}

/** The room for a picture on a stream. A pipe has no size, and some terminals report a size of zero. */
export function windowOf(stream: NodeJS.WriteStream): Window {
  const { columns = 120, rows = Number.MAX_SAFE_INTEGER } = stream;
  return { columns: columns || 80, rows: rows || 24, color: hasColor(stream) };
}

export function paint(style: Style, text: string): string {
  return hasColor() && text !== "" ? styleText(style, text, { validateStream: false }) : text;
}

/** Like `oneLine`, for a text whose line breaks are meant. */
export function safeLines(text: string): string {
  return text.split("\n").map(oneLine).join("\n");
}

/** A result, on standard output. */
export function print(text: string): void {
  clearStatus();
  process.stdout.write(`${text}\n`);
}

/** An error or a remark, on standard error. */
export function warn(text: string): void {
  clearStatus();
  process.stderr.write(`${safeLines(text)}\n`);
}

/** An error that may quote an input or its name. Further lines are marked, so that none can pass for a result. */
export function warnOfInput(text: string): void {
  warn(text.replaceAll("\n", "\n  | "));
}

/** A line on the terminal that the next output replaces. */
export function showStatus(text: string): void {
  process.stderr.write(`\r${oneLine(text).slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  isStatusShown = true;
}

export function clearStatus(): void {
  if (isStatusShown) process.stderr.write("\r\x1b[K");
  isStatusShown = false;
}
