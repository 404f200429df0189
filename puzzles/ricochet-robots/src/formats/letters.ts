// In drawings a robot is the capital of its colour, its goal is the small letter, and the wildcard is a star.

import { COLORS, type Color } from "../game.ts";

export function robotLetter(color: Color): string {
  return color[0].toUpperCase();
}

export function goalLetter(color: Color | "any"): string {
  return color === "any" ? "*" : color[0];
}

export function robotColorOf(letter: string): Color | undefined {
  return COLORS.find((color) => robotLetter(color) === letter);
}

export function goalColorOf(letter: string | undefined): Color | "any" | undefined {
  return letter === "*" ? "any" : COLORS.find((color) => goalLetter(color) === letter);
}
