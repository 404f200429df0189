import stringWidth from "string-width";

const segmenter = new Intl.Segmenter();

/** The columns that a text takes in a terminal, which is also a fair guide to its width in a picture. */
export function widthOf(text: string): number {
  return stringWidth(text);
}

/** The characters as a reader sees them: a letter with its accents is one, and so is a joined emoji. */
export function graphemesOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** As much of the start of a text as fits. */
export function clip(text: string, width: number): string {
  if (text.length <= 1) return widthOf(text) <= width ? text : "";
  let room = width;
  for (const { segment, index } of segmenter.segment(text)) {
    room -= widthOf(segment);
    if (room < 0) return text.slice(0, index);
  }
  return text;
}

/** The text, ending in an ellipsis if it had to be cut. */
export function shorten(text: string, width: number): string {
  return clip(text, width) === text ? text : `${clip(text, width - 1)}…`;
}
