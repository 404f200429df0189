// The board as SVG elements. One unit is one cell.

import { paintOf } from "../draw.ts";
import { goalLetter, robotLetter } from "../formats/letters.ts";
import { type Board, type Cell, type Color, DOWN, type Game, hasWall, pointOf, RIGHT } from "../rules/game.ts";

export function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** Sets the CSS variables that the style sheet paints with. */
export const paint = (color: Color | "any"): string =>
  `--paint: var(--${paintOf(color)}); --label: var(--on-${paintOf(color)})`;

export function centerOf(board: Board, cell: Cell): [x: number, y: number] {
  const [x, y] = pointOf(board, cell);
  return [x + 0.5, y + 0.5];
}

export function boardShapes(board: Board, goals: readonly SVGElement[]): SVGElement[] {
  const { width, height } = board;
  let [lines, walls, blocks] = ["", `M0 0H${width}V${height}H0Z`, ""];
  for (let x = 1; x < width; x++) lines += `M${x} 0V${height}`;
  for (let y = 1; y < height; y++) lines += `M0 ${y}H${width}`;
  for (const [cell, sides] of board.walls.entries()) {
    const [x, y] = pointOf(board, cell);
    if (hasWall(board, cell, RIGHT)) walls += `M${x + 1} ${y}v1`;
    if (hasWall(board, cell, DOWN)) walls += `M${x} ${y + 1}h1`;
    if (sides === 0b1111) blocks += `M${x} ${y}h1v1h-1z`;
  }
  return [
    shape("rect", { class: "floor", width, height }),
    shape("path", { class: "lines", d: lines }),
    shape("path", { class: "blocks", d: blocks }),
    ...goals,
    ...Array.from(board.diagonals, ([cell, { slant, color }]) => {
      const rise = slant === "/" ? -1 : 1;
      const line = shape("path", { d: `M-.4 ${-0.4 * rise}L.4 ${0.4 * rise}` });
      const letter = shape("text", { x: 0.27, y: -0.25 * rise }, goalLetter(color));
      return token(board, cell, "diagonal", color, line, letter);
    }),
    shape("path", { class: "walls", d: walls }),
  ];
}

export function goalShape(board: Board, { cell, color }: Game["goal"], kind: "printed" | "used" | "goal"): SVGElement {
  const half = kind === "goal" ? 0.42 : 0.3;
  const square = shape("rect", { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: 0.12 });
  return token(board, cell, kind, color, square, shape("text", {}, color === "any" ? "✱" : goalLetter(color)));
}

export function robotShape(board: Board, cell: Cell, color: Color): SVGElement {
  return token(board, cell, "robot", color, shape("circle", { r: 0.38 }), shape("text", {}, robotLetter(color)));
}

export const translation = ([x, y]: readonly number[]): string => `translate(${x}px, ${y}px)`;

function token(board: Board, cell: Cell, kind: string, color: Color | "any", ...parts: SVGElement[]): SVGElement {
  const style = `${paint(color)}; transform: ${translation(centerOf(board, cell))}`;
  return shape("g", { class: kind, "data-color": color, style }, ...parts);
}
