import type { Diagonal, Mark } from "@switchback/puzzle";
import { endsOf } from "../scene/geometry.ts";
import { pointOf } from "../scene/map.ts";
import { COLORS, DIAGONAL_COLOR, GOAL_COLOR, MARK_COLOR, PALETTE } from "../scene/palette.ts";
import {
  cellLabelsOf,
  goalRadius,
  labelSize,
  MIN_GLYPH_SCALE,
  MIN_GRID_SCALE,
  wallWidth,
} from "../scene/proportions.ts";
import type { Scene } from "../scene/scene.ts";
import { solidAsPng } from "./bitmap.ts";
import { centerOf, element, inCells, lineThrough, text } from "./elements.ts";

/** Past this many cells, a bitmap is far smaller than an outline, and as sharp at the size it is shown. */
const MAX_OUTLINED_CELLS = 200 * 200;

/** Everything that does not move. `trails` are measured in cells, and lie under the glyphs and goals. */
export function drawMap(scene: Scene, scale: number, trails = ""): string {
  const { width, height } = scene;
  const ground = [
    element("rect", { class: "floor", width, height }),
    scale >= MIN_GRID_SCALE ? element("path", { class: "grid", "stroke-width": 1 / scale, d: gridLines(scene) }) : "",
    drawSolid(scene),
    drawMarks(scene),
    drawWalls(scene, scale),
    trails,
    ...scene.diagonals.map((diagonal) => drawDiagonal(diagonal, scale)),
  ];
  const glyphs = scale >= MIN_GLYPH_SCALE ? drawGlyphs(scene, scale) + drawCellLabels(scene, scale) : "";
  const radius = goalRadius(scale, scene.pieces.length);
  return inCells(scale, ground.join("")) + glyphs + scene.goals.map((goal) => drawGoal(goal, scale, radius)).join("");
}

function gridLines({ width, height }: Scene): string {
  const across = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`);
  const down = Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`);
  return [...across, ...down].join("");
}

function drawSolid(scene: Scene): string {
  const { width, height, solid } = scene;
  if (solid.length > MAX_OUTLINED_CELLS) {
    const href = `data:image/png;base64,${solidAsPng(scene).toString("base64")}`;
    return element("image", { width, height, href });
  }
  let d = "";
  for (let y = 0; y < height; y++) {
    const row = solid.subarray(y * width, (y + 1) * width).join("");
    for (const run of row.matchAll(/1+/g)) d += `M${run.index} ${y}h${run[0].length}v1H${run.index}`;
  }
  return d && element("path", { class: "solid", d });
}

function drawMarks({ marks }: Scene): string {
  return COLORS.map((color) => {
    const cells = marks.filter((mark) => (mark.color ?? MARK_COLOR) === color);
    const d = cells.map(({ at: [x, y] }) => `M${x} ${y}h1v1h-1z`).join("");
    return d && element("path", { class: "mark", fill: PALETTE[color].fill, d });
  }).join("");
}

function drawDiagonal(diagonal: Diagonal, scale: number): string {
  const stroke = PALETTE[diagonal.color ?? DIAGONAL_COLOR].fill;
  const width = (1.4 * wallWidth(scale)) / scale;
  return element("path", { class: "trail", stroke, "stroke-width": width, d: lineThrough(endsOf(diagonal)) });
}

function drawCellLabels(scene: Scene, scale: number): string {
  return cellLabelsOf(scene, scale)
    .map(({ label, at, size }) => text(label, centerOf(at, scale), size, { class: "ink label" }))
    .join("");
}

/** A board with thin walls has one all round it too. */
function drawWalls({ walls, width, height }: Scene, scale: number): string {
  if (walls.length === 0) return "";
  const d = `M0 0h${width}v${height}H0z${walls.map(lineThrough).join("")}`;
  return element("path", { class: "wall", "stroke-width": wallWidth(scale) / scale, d });
}

function drawGlyphs(scene: Scene, scale: number): string {
  const size = Math.max(scale * 0.7, 7);
  const texts = scene.glyphs.flatMap((glyph) =>
    glyph.cells.map((cell) => text(glyph.text, centerOf(pointOf(scene, cell), scale), size)),
  );
  return element("g", { class: "ink label" }, texts.join(""));
}

function drawGoal({ at, color = GOAL_COLOR, label }: Mark, scale: number, radius: number): string {
  const [x, y] = centerOf(at, scale);
  const { fill } = PALETTE[color];
  const square = element("rect", {
    class: "goal",
    x: x - radius,
    y: y - radius,
    width: 2 * radius,
    height: 2 * radius,
    rx: radius / 4,
    fill,
    stroke: fill,
    "stroke-width": Math.max(0.5, radius / 8),
  });
  const size = label && labelSize(label, radius * 0.85);
  return square + (label && size ? text(label, [x, y], size, { class: "ink label" }) : "");
}
