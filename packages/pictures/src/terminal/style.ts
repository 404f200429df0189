import type { Color } from "@switchback/puzzle";
import { PALETTE } from "../palette.ts";
import type { Spots } from "./spots.ts";

/** Text in one colour. "faint" is the terminal's own grey, which suits its background. */
export interface Ink {
  text: string;
  color?: Color | "faint";
  background?: Color | "faint";
  bold?: boolean;
}

export type Line = Ink[];

export interface Size {
  columns: number;
  rows: number;
}

/** One way to draw a scene's map, and the room that it takes. */
export interface Style extends Size {
  draw(spots: Spots): Line[];
}

export function print(line: Line, color: boolean): string {
  let printed = "";
  let current = "";
  for (const ink of line) {
    const codes = color ? codesOf(ink) : "";
    if (codes !== current) printed += `\x1b[0${codes}m`;
    current = codes;
    printed += ink.text;
  }
  return current === "" ? printed.trimEnd() : `${printed}\x1b[0m`;
}

function codesOf({ color, background, bold }: Ink): string {
  let codes = bold ? ";1" : "";
  if (color) codes += color === "faint" ? ";90" : `;38;5;${PALETTE[color].ansi}`;
  if (background) codes += background === "faint" ? ";100" : `;48;5;${PALETTE[background].ansi}`;
  return codes;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
