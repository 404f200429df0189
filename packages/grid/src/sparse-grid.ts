import { DIRECTIONS, DIRECTIONS_8, move } from "./directions.ts";
import { expectPlanar, type Point } from "./points.ts";

/** The smallest rectangle around some points; all four edges are inside it. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Values at points of a plane with no edges. It is a `Map` whose keys are compared by value. */
export class SparseGrid<Value = string> implements Iterable<[Point, Value]> {
  readonly #rows = new Map<number, Map<number, Value>>();
  #size = 0;

  constructor(entries: Iterable<readonly [Point, Value]> = []) {
    for (const [point, value] of entries) this.set(point, value);
  }

  get size(): number {
    return this.#size;
  }

  has(point: Point): boolean {
    expectPlanar(point);
    const [x, y] = point;
    return this.#rows.get(y)?.has(x) ?? false;
  }

  get(point: Point): Value | undefined {
    expectPlanar(point);
    const [x, y] = point;
    return this.#rows.get(y)?.get(x);
  }

  set(point: Point, value: Value): this {
    expectPlanar(point);
    const [x, y] = point;
    if (!Number.isSafeInteger(x) || !Number.isSafeInteger(y)) throw new RangeError(`${x},${y} is no integer point`);
    const row = this.#rows.get(y) ?? new Map<number, Value>();
    if (!row.has(x)) this.#size++;
    this.#rows.set(y, row.set(x, value));
    return this;
  }

  delete(point: Point): boolean {
    expectPlanar(point);
    const [x, y] = point;
    const row = this.#rows.get(y);
    if (!row?.delete(x)) return false;
    if (row.size === 0) this.#rows.delete(y);
    this.#size--;
    return true;
  }

  /** The 4 points around one, or 8 with `diagonal`, clockwise from the top, whether they hold a value or not. */
  neighbors(point: Point, options?: { diagonal?: boolean }): Point[] {
    return (options?.diagonal ? DIRECTIONS_8 : DIRECTIONS).map((direction) => move(point, direction));
  }

  bounds(): Bounds | undefined {
    if (this.#size === 0) return undefined;
    const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (const [[x, y]] of this) {
      bounds.left = Math.min(bounds.left, x);
      bounds.top = Math.min(bounds.top, y);
      bounds.right = Math.max(bounds.right, x);
      bounds.bottom = Math.max(bounds.bottom, y);
    }
    return bounds;
  }

  *[Symbol.iterator](): Generator<[Point, Value]> {
    for (const [y, row] of this.#rows) for (const [x, value] of row) yield [[x, y], value];
  }

  /** Everything within the bounds as text. By default a point with no value is a dot. */
  toString(show: (value: Value | undefined, point: Point) => string = (value) => String(value ?? ".")): string {
    const bounds = this.bounds();
    if (bounds === undefined) return "";
    const rows: string[] = [];
    for (let y = bounds.top; y <= bounds.bottom; y++) {
      let row = "";
      for (let x = bounds.left; x <= bounds.right; x++) row += show(this.get([x, y]), [x, y]);
      rows.push(row);
    }
    return rows.join("\n");
  }
}
