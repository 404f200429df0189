import type { Point } from "@switchback/puzzle";
import { escapeMarkup } from "../text/markup.ts";

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** `content` is markup. Attributes that are `undefined` are left out. */
export function element(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes)
    .map(([key, value]) =>
      value === undefined ? "" : ` ${key}="${typeof value === "number" ? round(value) : escapeMarkup(value)}"`,
    )
    .join("");
  return content === "" ? `<${name}${written}/>` : `<${name}${written}>${content}</${name}>`;
}

/** Text whose middle, from top to bottom, is at `y`. */
export function text(content: string, [x, y]: Point, size: number, attributes: Attributes = {}): string {
  return element("text", { x, y: y + size * 0.35, "font-size": size, ...attributes }, escapeMarkup(content));
}

export function translated([x, y]: Point, content: string): string {
  return element("g", { transform: `translate(${round(x)} ${round(y)})` }, content);
}

/** Path data for a line through points. Relative steps keep it short. */
export function lineThrough(points: readonly Point[]): string {
  return points
    .map(([x, y], index) => {
      if (index === 0) return `M${round(x)} ${round(y)}`;
      const dx = round(x - points[index - 1][0]);
      const dy = round(y - points[index - 1][1]);
      if (dy === 0) return `h${dx}`;
      return dx === 0 ? `v${dy}` : `l${dx} ${dy}`;
    })
    .join("");
}

export function round(value: number): number {
  return Math.round(value * 1000) / 1000;
}
