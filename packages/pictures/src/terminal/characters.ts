// Styles in which every cell has room for at least one character.

import type { Scene } from "../scene/scene.ts";
import { clip, widthOf } from "../text/width.ts";
import type { Overlay, Sign } from "./overlay.ts";
import { type Line, type Span, type Style, times } from "./style.ts";

/** From the roomiest to the tightest. */
export function characterStyles(scene: Scene): Style[] {
  const glyphs = new Map(scene.glyphs.flatMap(({ text, cells }) => cells.map((cell) => [cell, text])));
  const numbers = scene.motion === "moves" ? `${scene.steps}`.length : 1;
  const longest = [...scene.pieces, ...scene.marks].reduce(
    (most, { label = "" }) => Math.max(most, widthOf(label)),
    numbers,
  );
  // Dots let the eye count cells, and show where an open map ends. They would only clutter a trail.
  const isDotted = scene.motion !== "trail";
  const spansAt = (overlay: Overlay, cell: number, width: number, filler = " "): Span[] => {
    const sign = overlay.get(cell);
    // Where there is room, a marked cell still shows what is on it.
    if (sign?.kind === "mark") return spansOf({ ...sign, extras: [glyphs.get(cell) ?? ""] }, width, filler);
    if (sign !== undefined) return spansOf(sign, width, filler);
    if (scene.solid[cell] === 1) return [{ text: "▒".repeat(width), color: "faint" }];
    const text = glyphs.get(cell) ?? (isDotted && filler === " " ? "·" : "");
    return centered({ text, color: text === "" ? undefined : "faint" }, width, filler);
  };

  if (scene.walls.length > 0) {
    const widths = [3, 2, 1].filter((width) => width >= Math.min(longest, 3));
    return [ruled(scene, spansAt), ...widths.map((width) => underlined(scene, width, spansAt))];
  }
  // A cell twice as wide as a character looks square. A label is not cut short while there is another way.
  const widths = longest === 1 ? [2, 1] : [...new Set([Math.min(longest + 1, 4), Math.min(longest, 3)])];
  return widths.map((width) => plain(scene, width, spansAt));
}

type SpansAt = (overlay: Overlay, cell: number, width: number, filler?: string) => Span[];

function spansOf({ kind, text, color, extras = [], joins }: Sign, width: number, filler: string): Span[] {
  if (joins !== undefined) {
    const before = (width - 1) >> 1;
    const left = (joins.left ? "━" : filler).repeat(before);
    return [{ text: left + text + (joins.right ? "━" : filler).repeat(width - 1 - before), color }];
  }
  const whole = extras.reduce((kept, extra) => (widthOf(kept + extra) <= width ? kept + extra : kept), text);
  return centered({ text: whole, color, bold: kind !== "trail" }, width, filler);
}

function centered(span: Span, width: number, filler: string): Span[] {
  const text = clip(span.text, width);
  const spare = width - widthOf(text);
  const spans = [{ text: filler.repeat(spare >> 1) }, { ...span, text }, { text: filler.repeat(spare - (spare >> 1)) }];
  return spans.filter((part) => part.text !== "");
}

function plain({ width, height }: Scene, cellWidth: number, spansAt: SpansAt): Style {
  return {
    columns: width * cellWidth,
    rows: height,
    draw: (overlay) => times(height, (y) => times(width, (x) => spansAt(overlay, y * width + x, cellWidth)).flat()),
  };
}

/** Tells whether a wall runs right, or down, from a corner. The map's own edge counts as one. */
function wallsOf({ walls, width, height }: Scene): Record<"right" | "down", (x: number, y: number) => boolean> {
  const known = new Set(walls.map(String));
  return {
    right: (x, y) => x >= 0 && x < width && (y === 0 || y === height || known.has(`${x},${y},${x + 1},${y}`)),
    down: (x, y) => y >= 0 && y < height && (x === 0 || x === width || known.has(`${x},${y},${x},${y + 1}`)),
  };
}

/** Indexed by the walls that meet at a corner: 1 up, 2 right, 4 down, 8 left. */
const CORNERS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";

/** Walls have rows and columns of their own. */
function ruled(scene: Scene, spansAt: SpansAt): Style {
  const { width, height } = scene;
  const { right, down } = wallsOf(scene);
  const corner = (x: number, y: number): string =>
    CORNERS[+down(x, y - 1) + 2 * +right(x, y) + 4 * +down(x, y) + 8 * +right(x - 1, y)];
  const rule = (y: number): Line => [
    { text: times(width, (x) => corner(x, y) + (right(x, y) ? "───" : "   ")).join("") + corner(width, y) },
  ];
  const row = (overlay: Overlay, y: number): Line => [
    ...times(width, (x) => [{ text: down(x, y) ? "│" : " " }, ...spansAt(overlay, y * width + x, 3)]).flat(),
    { text: "│" },
  ];
  return {
    columns: 4 * width + 1,
    rows: 2 * height + 1,
    draw: (overlay) => [...times(height, (y) => [rule(y), row(overlay, y)]).flat(), rule(height)],
  };
}

/** Half the height: a wall below a cell is the underscores that fill it. */
function underlined(scene: Scene, cellWidth: number, spansAt: SpansAt): Style {
  const { width, height } = scene;
  const { right, down } = wallsOf(scene);
  const row = (overlay: Overlay, y: number): Line => [
    ...times(width, (x) => {
      const side = down(x, y) ? "│" : right(x - 1, y + 1) && right(x, y + 1) ? "_" : " ";
      return [{ text: side }, ...spansAt(overlay, y * width + x, cellWidth, right(x, y + 1) ? "_" : " ")];
    }).flat(),
    { text: "│" },
  ];
  const columns = (cellWidth + 1) * width + 1;
  return {
    columns,
    rows: height + 1,
    draw: (overlay) => [[{ text: ` ${"_".repeat(columns - 2)} ` }], ...times(height, (y) => row(overlay, y))],
  };
}
