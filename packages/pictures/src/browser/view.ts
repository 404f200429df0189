import type { Point } from "@switchback/puzzle";
import type { Size } from "../scene/map.ts";

/** In pixels. */
const MAX_SCALE = 96;

/** Which part of the map the stage shows. It starts on the whole map, and stops at its edges. */
export class View {
  /** The stage, in pixels. */
  width = 1;
  height = 1;
  /** The width of a cell in pixels. */
  scale: number;
  /** Where the map's top left corner is on the stage. */
  left = 0;
  top = 0;
  #map: Size;
  readonly #margin: number;

  /** `map` is measured in cells, and the `margin` around it in pixels. */
  constructor(map: Size, margin = 12) {
    this.#map = map;
    this.#margin = margin;
    this.scale = this.#fittingScale();
  }

  get isWhole(): boolean {
    return this.scale <= this.#fittingScale();
  }

  /** A map of another size is shown whole. */
  setMap({ width, height }: Size): void {
    if (width === this.#map.width && height === this.#map.height) return;
    this.#map = { width, height };
    this.zoom(0);
  }

  resize(width: number, height: number): void {
    const wasWhole = this.isWhole;
    this.width = width;
    this.height = height;
    this.zoom(wasWhole ? 0 : 1);
  }

  /** Keeps the point of the stage at `anchor` still. A factor of 0 shows the whole map. */
  zoom(factor: number, [x, y]: Point = [this.width / 2, this.height / 2]): void {
    const scale = Math.min(Math.max(this.scale * factor, this.#fittingScale()), MAX_SCALE);
    const growth = scale / this.scale;
    this.scale = scale;
    this.pan((x - this.left) * (1 - growth), (y - this.top) * (1 - growth));
  }

  pan(dx: number, dy: number): void {
    this.left = clampedOffset(this.left + dx, this.#map.width * this.scale, this.width, this.#margin);
    this.top = clampedOffset(this.top + dy, this.#map.height * this.scale, this.height, this.#margin);
  }

  /** Brings a cell as near to the middle of the stage as the map's edges allow. */
  centerOn(cell: Point): void {
    const [x, y] = this.centerOf(cell);
    this.pan(this.width / 2 - x, this.height / 2 - y);
  }

  /** Centres on a cell once it comes within a cell of the stage's edge. */
  follow(cell: Point): void {
    const [x, y] = this.centerOf(cell);
    if (Math.min(x, y, this.width - x, this.height - y) < this.scale + this.#margin) this.centerOn(cell);
  }

  centerOf([x, y]: Point): Point {
    return [this.left + (x + 0.5) * this.scale, this.top + (y + 0.5) * this.scale];
  }

  cellAt([x, y]: Point): Point {
    return [Math.floor((x - this.left) / this.scale), Math.floor((y - this.top) / this.scale)];
  }

  /** Whether anything drawn around this point of the stage can be seen. */
  shows([x, y]: Point): boolean {
    const reach = this.scale + this.#margin;
    return x > -reach && y > -reach && x < this.width + reach && y < this.height + reach;
  }

  #fittingScale(): number {
    const room = (length: number): number => Math.max(length - 2 * this.#margin, 1);
    return Math.min(room(this.width) / this.#map.width, room(this.height) / this.#map.height, MAX_SCALE);
  }
}

/** Along one axis, centres a map that fits, and stops a larger one at its edges. */
function clampedOffset(offset: number, mapLength: number, stageLength: number, margin: number): number {
  if (mapLength + 2 * margin <= stageLength) return (stageLength - mapLength) / 2;
  return Math.min(margin, Math.max(offset, stageLength - margin - mapLength));
}
