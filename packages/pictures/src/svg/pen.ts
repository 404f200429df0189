import type { Point } from "@switchback/puzzle";
import type { Look, Pen } from "../scene/paint.ts";
import { COLORS, isColor, MARK_COLOR, PALETTE } from "../scene/palette.ts";
import type { Scene } from "../scene/scene.ts";
import { solidAsPng } from "./bitmap.ts";
import { type Attributes, element, lineThrough, text } from "./elements.ts";

/** Past this many cells, a bitmap is far smaller than an outline, and as sharp at the size it is shown. */
const MAX_OUTLINED_CELLS = 200 * 200;

/** The elements that some painting makes. */
export function painted(scale: number, paint: (pen: Pen) => void): string {
  const elements: string[] = [];
  const pixelOf = ([x, y]: Point): Point => [(x + 0.5) * scale, (y + 0.5) * scale];
  // Path data is shortest in cells.
  const addInCells = (name: string, attributes: Attributes): void => {
    if (attributes.d !== "") elements.push(element(name, { transform: `scale(${scale})`, ...attributes }));
  };
  paint({
    scale,
    solid(scene) {
      const { width, height, solid } = scene;
      if (solid.length <= MAX_OUTLINED_CELLS) addInCells("path", { class: "solid", d: outlineOf(scene) });
      else
        addInCells("image", { width, height, href: `data:image/png;base64,${solidAsPng(scene).toString("base64")}` });
    },
    marks(marks) {
      for (const color of COLORS) {
        const cells = marks.filter((mark) => (mark.color ?? MARK_COLOR) === color);
        const d = cells.map(({ at: [x, y] }) => `M${x} ${y}h1v1h-1z`).join("");
        addInCells("path", { class: "mark", fill: PALETTE[color].fill, d });
      }
    },
    lines(lines, look) {
      const transform = `scale(${scale})translate(.5 .5)`;
      addInCells("path", { transform, ...attributesOf(look, scale), d: lines.map(lineThrough).join("") });
    },
    square(center, radius, rx, look) {
      const [x, y] = pixelOf(center).map((axis) => axis - radius);
      elements.push(element("rect", { x, y, width: 2 * radius, height: 2 * radius, rx, ...attributesOf(look, 1) }));
    },
    text(content, center, size, on) {
      const look = on ? { class: "label", fill: PALETTE[on].label } : { class: "ink label" };
      elements.push(text(content, pixelOf(center), size, look));
    },
  });
  return elements.join("");
}

/** The theme's colours are classes, to which the style sheet gives their values. */
function attributesOf({ fill, stroke, width, opacity }: Look, unit: number): Attributes {
  return {
    class: [fill && !isColor(fill) && fill, stroke && !isColor(stroke) && `${stroke}-line`].find(Boolean) || undefined,
    fill: fill && isColor(fill) ? PALETTE[fill].fill : "none",
    stroke: stroke && isColor(stroke) ? PALETTE[stroke].fill : undefined,
    "stroke-width": width && width / unit,
    [fill ? "fill-opacity" : "stroke-opacity"]: opacity,
  };
}

function outlineOf({ width, height, solid }: Scene): string {
  let outline = "";
  for (let y = 0; y < height; y++) {
    const row = solid.subarray(y * width, (y + 1) * width).join("");
    for (const run of row.matchAll(/1+/g)) outline += `M${run.index} ${y}h${run[0].length}v1H${run.index}`;
  }
  return outline;
}
