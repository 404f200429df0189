import { mapOf } from "../scene/map.ts";
import { COLORS, MARK_COLOR, PALETTE } from "../scene/palette.ts";
import type { Scene } from "../scene/scene.ts";

/** Neither that of a mark, nor one like a wall's. */
const FIRST_COLORS = COLORS.filter((color) => color !== MARK_COLOR && color !== "silver");
/** In degrees. Hues that are this far apart spread evenly and never repeat. */
const GOLDEN_ANGLE = 137.508;

/**
 * Glyphs may be all that changes in a map, so where they are too small to read they are drawn as colours. This gives
 * each glyph that ever appears a CSS colour of its own, which it keeps at every step.
 */
export function glyphColorsOf({ changing }: Scene): Map<string, string> {
  if (!changing) return new Map();
  const characters = new Set(changing.rows.join(""));
  for (const { cells = {} } of changing.changes) {
    for (const [character, list] of Object.entries(cells)) if (list.length > 0) characters.add(character);
  }
  const { glyphs } = mapOf({ rows: [[...characters].join("")], terrain: changing.terrain });
  const texts = [...new Set(glyphs.map(({ text }) => text))].sort();
  return new Map(texts.map((text, index) => [text, colorAt(index)]));
}

function colorAt(index: number): string {
  if (index < FIRST_COLORS.length) return PALETTE[FIRST_COLORS[index]].fill;
  return `hsl(${(index * GOLDEN_ANGLE) % 360} 65% ${index % 2 === 0 ? 72 : 32}%)`;
}
