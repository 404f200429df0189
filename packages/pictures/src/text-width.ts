const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff01-\uff60]/u;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;

/** The columns that a text takes in a terminal, which is also a fair guide to its width in a picture. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) if (!ZERO_WIDTH.test(character)) width += WIDE.test(character) ? 2 : 1;
  return width;
}

/** As much of the start of a text as fits. */
export function clip(text: string, width: number): string {
  let kept = "";
  let room = width;
  for (const character of text) {
    room -= widthOf(character);
    if (room < 0) break;
    kept += character;
  }
  return kept;
}

/** The text, ending in an ellipsis if it had to be cut. */
export function shorten(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${clip(text, width - 1)}…`;
}
