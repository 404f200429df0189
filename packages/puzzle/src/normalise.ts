/** Text for a puzzle, with what it takes to point back into the file. */
export interface Text {
  text: string;
  /** The line of the file on which the text starts. */
  firstLine: number;
  /** The columns taken off the start of every line. */
  indent: number;
}

/** CRs before an LF belong to it. The lookbehind tries each run of CRs only once, which keeps the time linear. */
const LINE_END = /\n|(?<!\r)\r+\n|\r/;

/** LF line ends and no empty lines around the text; with `tidy`, no trailing spaces or shared indentation either. */
export function normalise(raw: string, tidy: boolean): Text {
  let lines = raw.split(LINE_END);
  if (tidy) lines = lines.map((line) => line.trimEnd());
  const first = Math.max(0, lines.findIndex(Boolean));
  lines = lines.slice(first, lines.findLastIndex(Boolean) + 1);

  const indent = tidy ? sharedIndent(lines) : 0;
  if (indent > 0) lines = lines.map((line) => line.slice(indent));
  return { text: lines.join("\n"), firstLine: first + 1, indent };
}

function sharedIndent(lines: readonly string[]): number {
  let least = lines[0]?.length ?? 0;
  for (const line of lines) if (line !== "") least = Math.min(least, line.length - line.trimStart().length);
  return least;
}
