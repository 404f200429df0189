// In drawings a robot is the capital of its colour, its goal is the small letter, and the wildcard is a star. Black is K.

import { COLOR_NAMES, type Color } from "../rules/game.ts";

export function robotLetter(color: Color): string {
  return goalLetter(color).toUpperCase();
}

export function goalLetter(color: Color | "any"): string {
  if (color === "any") return "*";
  return color === "black" ? "k" : color[0];
}

export function robotColorOf(letter: string): Color | undefined {
  return COLOR_NAMES.find((color) => robotLetter(color) === letter);
}

export function goalColorOf(letter: string | undefined): Color | "any" | undefined {
  return letter === "*" ? "any" : COLOR_NAMES.find((color) => goalLetter(color) === letter);
}
