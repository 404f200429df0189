import type { Color } from "@switchback/puzzle";
import { PALETTE } from "../scene/palette.ts";
import type { Overlay } from "./overlay.ts";

/** Text in one colour. "faint" is the terminal's own grey, which suits its background. */
export interface Span {
  text: string;
  color?: Color | "faint";
  background?: Color | "faint";
  bold?: boolean;
}

export type Line = Span[];

export interface Size {
  columns: number;
  rows: number;
}

/** One way to draw a scene's map, and the room that it takes. */
export interface Style extends Size {
  draw(overlay: Overlay): Line[];
}

export function print(line: Line, color: boolean): string {
  let printed = "";
  let current = "";
  for (const span of line) {
    const codes = color ? codesOf(span) : "";
    if (codes !== current) printed += `\x1b[0${codes}m`;
    current = codes;
    printed += span.text;
  }
  return current === "" ? printed.trimEnd() : `${printed}\x1b[0m`;
}

function codesOf({ color, background, bold }: Span): string {
  let codes = bold ? ";1" : "";
  if (color) codes += color === "faint" ? ";90" : `;38;5;${PALETTE[color].ansi}`;
  if (background) codes += background === "faint" ? ";100" : `;48;5;${PALETTE[background].ansi}`;
  return codes;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
