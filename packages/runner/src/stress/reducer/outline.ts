// An input's outline: its paragraphs, each made of grids and of runs of lines. The reducer edits the outline rather than
// the raw text, so that a grid stays a rectangle and a list of rules stays a list of rules.
import { findGrid, type GridRules, learnGridRules } from "./grid-rules.ts";
import { type LineRules, learnLineRules, roughShapeOf } from "./line-rules.ts";

export type Block = GridBlock | LinesBlock;

interface GridBlock {
  kind: "grid";
  lines: readonly string[];
  rules: GridRules;
}

export interface LinesBlock {
  kind: "lines";
  lines: readonly string[];
  rules: LineRules;
  /** Whether its first line is a heading, which stays as it is. */
  hasHeading: boolean;
  /** Whether it is a record of so many lines, none of which may go. */
  hasFixedSize: boolean;
  /** Whether it may vanish, as a remark beside a grid may. */
  isOptional: boolean;
}

interface Paragraph {
  /** The blank lines before it. */
  gap: string;
  blocks: readonly Block[];
  /** Paragraphs that look alike are one kind. At least one of each kind stays. */
  kind: string;
}

export type Outline = readonly Paragraph[];

/** With this many paragraphs of a kind, a size that they all share is taken to be a rule of the puzzle. */
const MANY_PARAGRAPHS = 3;

export function textOf(outline: Outline): string {
  const paragraphText = ({ blocks }: Paragraph): string => blocks.flatMap(({ lines }) => lines).join("\n");
  return outline.map((paragraph, index) => (index === 0 ? "" : paragraph.gap) + paragraphText(paragraph)).join("");
}

export function outlineOf(text: string): Outline {
  // The pieces are paragraphs and gaps in turn.
  const pieces = text.split(/(\n{2,})/);
  const paragraphs = pieces.flatMap((piece, index) => {
    if (index % 2 === 1) return [];
    const lines = piece.split("\n");
    const grid = findGrid(lines);
    const besideGrid = grid ? lines.toSpliced(grid.from, grid.to - grid.from) : lines;
    const kind = grid?.from === 0 ? "grid" : roughShapeOf(lines[0]);
    return { gap: pieces[index - 1] ?? "\n\n", lines, grid, besideGrid, kind };
  });
  // Where nearly every paragraph starts differently, its first line says nothing about its kind.
  const kinds = new Set(paragraphs.map(({ kind }) => kind));
  if (kinds.size > 4) for (const paragraph of paragraphs) paragraph.kind = "";

  const learned = new Map(
    [...new Set(paragraphs.map(({ kind }) => kind))].map((kind) => {
      const alike = paragraphs.filter((each) => each.kind === kind);
      const sizes = new Set(alike.map(({ lines, grid }) => `${lines.length} ${grid && lines[grid.from].length}`));
      const rules = learnLineRules(alike.flatMap(({ besideGrid }) => besideGrid));
      return [kind, { rules, hasFixedSize: alike.length >= MANY_PARAGRAPHS && sizes.size === 1 }];
    }),
  );

  return paragraphs.map(({ gap, lines, grid, kind }): Paragraph => {
    const { rules, hasFixedSize } = learned.get(kind) as { rules: LineRules; hasFixedSize: boolean };
    function linesBlock(some: string[]): LinesBlock {
      return {
        kind: "lines",
        lines: some,
        rules,
        hasHeading: !hasFixedSize && startsWithHeading(some),
        hasFixedSize,
        isOptional: grid !== undefined,
      };
    }
    if (!grid) return { gap, kind, blocks: [linesBlock(lines)] };
    const rows = lines.slice(grid.from, grid.to);
    const gridBlock: GridBlock = { kind: "grid", lines: rows, rules: learnGridRules(rows, hasFixedSize) };
    return { gap, kind, blocks: [linesBlock(lines.slice(0, grid.from)), gridBlock, linesBlock(lines.slice(grid.to))] };
  });
}

/** A heading, such as `seed-to-soil map:` or `$ cd /`, has a shape of its own above lines that have only a few. */
function startsWithHeading(lines: readonly string[]): boolean {
  const [first, ...others] = lines.map(roughShapeOf);
  const shapes = new Set(others);
  const isLikely = others.length >= 4 || (others.length > 0 && lines[0].endsWith(":"));
  return isLikely && !shapes.has(first) && shapes.size <= Math.max(1, others.length / 4);
}
