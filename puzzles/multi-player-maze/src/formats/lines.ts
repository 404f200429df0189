export interface Line {
  readonly text: string;
  /** Counted from 1, empty lines included. */
  readonly number: number;
  readonly isLast: boolean;
}

export type Lines = Generator<Line, undefined>;

/** The lines that are not empty. They are cut out one at a time, so a reader that stops early pays for no others. */
export function* filledLines(text: string): Lines {
  for (let offset = 0, number = 1; offset < text.length; offset++, number++) {
    if (text[offset] === "\n") continue;
    const lineFeed = text.indexOf("\n", offset);
    const end = lineFeed < 0 ? text.length : lineFeed;
    yield { text: text.slice(offset, end), number, isLast: lineFeed < 0 };
    offset = end;
  }
}
