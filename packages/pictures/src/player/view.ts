import type { Point } from "@switchback/puzzle";
import type { Scene } from "../scene.ts";

// In pixels.
const MARGIN = 12;
const LARGEST_CELL = 96;

/** Which part of the map the stage shows. It starts on the whole map, and never loses it. */
export class View {
  /** The stage, in pixels. */
  width = 1;
  height = 1;
  /** The width of a cell in pixels. */
  scale: number;
  /** Where the map's top left corner is on the stage. */
  left = 0;
  top = 0;
  readonly #map: Pick<Scene, "width" | "height">;

  constructor(map: Pick<Scene, "width" | "height">) {
    this.#map = map;
    this.scale = this.#fittingScale();
  }

  resize(width: number, height: number): void {
    const wasWhole = this.scale <= this.#fittingScale();
    this.width = width;
    this.height = height;
    this.zoom(wasWhole ? 0 : 1);
  }

  /** Keeps the point of the stage at `anchor` still. A factor of 0 shows the whole map. */
  zoom(factor: number, [x, y]: Point = [this.width / 2, this.height / 2]): void {
    const scale = Math.min(Math.max(this.scale * factor, this.#fittingScale()), LARGEST_CELL);
    const growth = scale / this.scale;
    this.scale = scale;
    this.pan((x - this.left) * (1 - growth), (y - this.top) * (1 - growth));
  }

  pan(dx: number, dy: number): void {
    this.left = keptInSight(this.left + dx, this.#map.width * this.scale, this.width);
    this.top = keptInSight(this.top + dy, this.#map.height * this.scale, this.height);
  }

  centerOf([x, y]: Point): Point {
    return [this.left + (x + 0.5) * this.scale, this.top + (y + 0.5) * this.scale];
  }

  cellAt([x, y]: Point): Point {
    return [Math.floor((x - this.left) / this.scale), Math.floor((y - this.top) / this.scale)];
  }

  /** Whether anything drawn around this point of the stage can be seen. */
  shows([x, y]: Point): boolean {
    const reach = this.scale + MARGIN;
    return x > -reach && y > -reach && x < this.width + reach && y < this.height + reach;
  }

  #fittingScale(): number {
    const room = (length: number): number => Math.max(length - 2 * MARGIN, 1);
    return Math.min(room(this.width) / this.#map.width, room(this.height) / this.#map.height, LARGEST_CELL);
  }
}

/** Along one axis, centres a map that fits, and stops a larger one at its edges. */
function keptInSight(offset: number, mapLength: number, stageLength: number): number {
  if (mapLength + 2 * MARGIN <= stageLength) return (stageLength - mapLength) / 2;
  return Math.min(MARGIN, Math.max(offset, stageLength - MARGIN - mapLength));
}
