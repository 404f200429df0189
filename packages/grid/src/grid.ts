import { codeOf, codeTable } from "./alphabet.ts";
import { type Corridor, findCorridors } from "./corridors.ts";
import { DIRECTIONS, DIRECTIONS_8, type Direction8, move } from "./directions.ts";
import { GridError, GridSizeError, MAX_CELLS, nameOf, shown } from "./errors.ts";
import type { GridMoves } from "./grid-moves.ts";
import { expectPlanar, type Point, pointError } from "./points.ts";
import { type Cell, findDistances, findLinks, findRegions, type Link, type Moves } from "./walks.ts";

interface Edges {
  /** Leaving by one edge enters by the opposite one. */
  wrap?: boolean;
}

interface Neighborhood extends Edges {
  /** Eight neighbours, in place of four. */
  diagonal?: boolean;
}

/** Which steps a walk may take. */
export interface Terrain extends Neighborhood {
  /** The characters that cannot be entered. */
  walls?: string;
  /** Any further rule. It is asked only about a step to a neighbour that is no wall. */
  canStep?: (from: Cell, to: Cell) => boolean;
}

const ZERO = "0".charCodeAt(0);

/** A rectangle of characters, one byte each. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** The number of cells. */
  readonly size: number;
  /** The character code of each cell, for loops that cannot afford strings. */
  readonly codes: Uint8Array;
  readonly #inverseWidth: number;

  /** `content` is a character to fill the grid with, or the code of every cell, which is not copied. */
  constructor(width: number, height: number, content: string | Uint8Array = ".") {
    if (!Number.isInteger(width) || !Number.isInteger(height) || width < 0 || height < 0) {
      throw new RangeError(`a grid cannot be ${width} by ${height}`);
    }
    if (width * height > MAX_CELLS) {
      throw new GridSizeError(`the grid is ${width} by ${height}, past the limit of ${MAX_CELLS} cells`);
    }
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.#inverseWidth = 1 / width;
    this.codes = typeof content === "string" ? new Uint8Array(this.size).fill(codeOf(content)) : content;
    if (this.codes.length !== this.size) {
      throw new RangeError(`${this.codes.length} codes do not fill a ${width} by ${height} grid`);
    }
  }

  contains(x: number, y: number): boolean {
    return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  cell(x: number, y: number): Cell {
    if (!this.contains(x, y)) throw pointError(x, y, this);
    return y * this.width + x;
  }

  /** Every cell, in reading order. */
  cells(): Cell[] {
    const cells: Cell[] = [];
    for (let cell = 0; cell < this.size; cell++) cells.push(cell);
    return cells;
  }

  x(cell: Cell): number {
    this.#expect(cell);
    return cell % this.width;
  }

  y(cell: Cell): number {
    this.#expect(cell);
    return Math.floor(cell / this.width);
  }

  point(cell: Cell): Point {
    return [this.x(cell), this.y(cell)];
  }

  at(cell: Cell): string {
    this.#expect(cell);
    return String.fromCharCode(this.codes[cell]);
  }

  /** The character at a point, or `undefined` outside the grid. */
  get(x: number, y: number): string | undefined {
    return this.contains(x, y) ? this.at(y * this.width + x) : undefined;
  }

  /** The value of a cell that holds 0 to 9. Any other character is bad input. */
  digit(cell: Cell): number {
    const digit = this.codes[cell] - ZERO;
    if (digit >= 0 && digit <= 9) return digit;
    this.#expect(cell);
    throw this.#faultAt(cell, `unexpected ${nameOf(this.codes[cell])}: a digit belongs here`);
  }

  set(cell: Cell, character: string): void {
    this.#expect(cell);
    this.codes[cell] = codeOf(character);
  }

  /** The next cell in a direction, or `undefined` at the edge. */
  step(cell: Cell, direction: Direction8, edges: { wrap: true }): Cell;
  step(cell: Cell, direction: Direction8, edges?: Edges): Cell | undefined;
  step(cell: Cell, direction: Direction8, edges?: Edges): Cell | undefined {
    const { width, size } = this;
    if (Number.isInteger(cell) && cell >= 0 && cell < size) {
      if (direction === "up") {
        if (cell >= width) return cell - width;
      } else if (direction === "down") {
        if (cell + width < size) return cell + width;
      } else if (direction === "left") {
        if (this.#column(cell) > 0) return cell - 1;
      } else if (direction === "right" && this.#column(cell) < width - 1) return cell + 1;
    }
    return this.#stepByPoint(cell, direction, edges);
  }

  /** As `step`, where the input promises a next cell, as a wall around the grid does. */
  neighbor(cell: Cell, direction: Direction8): Cell {
    const next = this.step(cell, direction);
    if (next !== undefined) return next;
    throw this.#faultAt(cell, `a step ${direction} from here leaves the grid`);
  }

  /** The 4 cells around one, or 8 with `diagonal`, clockwise from the top. There are fewer at an edge. */
  neighbors(cell: Cell, options?: Neighborhood): Cell[] {
    if (!this.#isInterior(cell)) return this.#neighborsAtEdge(cell, options);
    const up = cell - this.width;
    const down = cell + this.width;
    return options?.diagonal
      ? [up, up + 1, cell + 1, down + 1, down, down - 1, cell - 1, up - 1]
      : [up, cell + 1, down, cell - 1];
  }

  /** The cells in a straight line from one, which is left out, as far as the edge or `length` of them. */
  ray(cell: Cell, direction: Direction8, length = Infinity): Cell[] {
    if (length < 0 || Math.floor(length) !== length)
      throw new RangeError(`a ray cannot be ${shown(length)} cells long`);
    const cells: Cell[] = [];
    let next = this.step(cell, direction);
    for (; next !== undefined && cells.length < length; next = this.step(next, direction)) cells.push(next);
    return cells;
  }

  /** The first cell, in reading order, that holds any of the characters. */
  find(characters: string): Cell | undefined {
    return this.#findFrom(0, characters);
  }

  /** Every cell, in reading order, that holds any of the characters. */
  findAll(characters: string): Cell[] {
    const isWanted = codeTable(characters);
    const cells: Cell[] = [];
    for (let cell = 0; cell < this.size; cell++) if (isWanted[this.codes[cell]] === 1) cells.push(cell);
    return cells;
  }

  /** The one cell that holds any of the characters. None, or a second, is bad input. */
  only(characters: string): Cell {
    const first = this.find(characters);
    const wanted = (): string => Array.from(characters, (character) => nameOf(codeOf(character))).join(" or ");
    if (first === undefined) throw new GridError(`the grid has no ${wanted()}`, 1);
    const second = this.#findFrom(first + 1, characters);
    if (second !== undefined) throw this.#faultAt(second, `a second ${wanted()}: the grid must have only one`);
    return first;
  }

  /** The `moves` of a search whose states are cells. It reads the grid at each call, and so sees changes. */
  moves(terrain: Terrain = {}): GridMoves {
    const { codes, width } = this;
    const { walls = "", canStep, diagonal = false } = terrain;
    const isWall = codeTable(walls);
    const moves: Moves = (cell, go) => {
      if (diagonal || canStep !== undefined || !this.#isInterior(cell)) {
        for (const next of this.neighbors(cell, terrain)) {
          if (isWall[codes[next]] === 0 && (canStep === undefined || canStep(cell, next))) go(next);
        }
        return;
      }
      if (isWall[codes[cell - width]] === 0) go(cell - width);
      if (isWall[codes[cell + 1]] === 0) go(cell + 1);
      if (isWall[codes[cell + width]] === 0) go(cell + width);
      if (isWall[codes[cell - 1]] === 0) go(cell - 1);
    };
    return Object.assign(moves, { gridSize: this.size });
  }

  /** For each cell, the fewest steps to it from the nearest of some cells, or `Infinity`. */
  distances(from: Cell | Iterable<Cell>, terrain?: Terrain): Float64Array {
    const starts = this.#checked(typeof from === "object" ? from : [from]);
    return findDistances(this.size, this.moves(terrain), starts);
  }

  distancesFromPoint(point: Point, terrain?: Terrain): Float64Array {
    expectPlanar(point);
    return this.distances(this.cell(point[0], point[1]), terrain);
  }

  /** The connected groups of cells that are no walls. Equal neighbours join, or those that `canStep` joins either way. */
  regions(terrain: Terrain = {}): Cell[][] {
    const { codes } = this;
    const { walls = "", canStep } = terrain;
    const joins = (from: Cell, to: Cell): boolean =>
      canStep === undefined ? codes[from] === codes[to] : canStep(from, to) || canStep(to, from);
    const isWall = codeTable(walls);
    return findRegions(this.size, this.moves({ ...terrain, canStep: joins }), (cell) => isWall[codes[cell]] === 0);
  }

  /** From each point to each other, the shortest walk that passes no third one, where there is any. */
  links(points: Iterable<Cell>, terrain?: Terrain): Link[] {
    return findLinks(this.size, this.moves(terrain), this.#checked(points));
  }

  /**
   * Every walk without a choice between points, junctions and dead ends, once for each way that it can be walked.
   * Those that no point reaches, and those that end where they begin, are left out.
   */
  corridors(points: Iterable<Cell>, terrain: Pick<Terrain, "walls" | "canStep"> = {}): Corridor[] {
    const { width, codes } = this;
    const { walls = "", canStep, diagonal, wrap }: Terrain = terrain;
    if (diagonal || wrap) throw new RangeError("corridors cannot be diagonal or wrap around an edge, though links can");
    return findCorridors({ width, codes, isWall: codeTable(walls), canStep }, this.#checked(points));
  }

  clone(): Grid {
    return new Grid(this.width, this.height, new Uint8Array(this.codes));
  }

  /** A copy turned clockwise, or anticlockwise for a negative count. */
  rotated(quarterTurns = 1): Grid {
    if (!Number.isInteger(quarterTurns)) throw new RangeError(`a grid cannot make ${quarterTurns} quarter turns`);
    const turns = quarterTurns & 3;
    if (turns === 0) return this.clone();
    if (turns === 2) return this.flipped("horizontal").flipped("vertical");
    return this.transposed().flipped(turns === 1 ? "horizontal" : "vertical");
  }

  /** A mirrored copy: "horizontal" swaps left with right, and "vertical" top with bottom. */
  flipped(way: "horizontal" | "vertical"): Grid {
    if (way !== "horizontal" && way !== "vertical") {
      throw new TypeError(`a flip is "horizontal" or "vertical", not ${shown(way)}`);
    }
    const { width, height } = this;
    return way === "horizontal"
      ? this.#rearranged(width, height, (x, y) => this.cell(width - 1 - x, y))
      : this.#rearranged(width, height, (x, y) => this.cell(x, height - 1 - y));
  }

  /** A copy whose rows are this grid's columns. */
  transposed(): Grid {
    return this.#rearranged(this.height, this.width, (x, y) => this.cell(y, x));
  }

  rows(): string[] {
    const text = this.#bytes().toString("latin1");
    return Array.from({ length: this.height }, (_, y) => text.slice(y * this.width, (y + 1) * this.width));
  }

  /** The grid as text. Where `overlay` returns a string, that is shown in place of the cell. */
  toString(overlay?: (cell: Cell) => string | undefined): string {
    if (overlay === undefined) return this.rows().join("\n");
    return this.rows()
      .map((row, y) => Array.from(row, (character, x) => overlay(this.cell(x, y)) ?? character).join(""))
      .join("\n");
  }

  #expect(cell: Cell): void {
    if (!Number.isInteger(cell) || this.codes[cell] === undefined) throw this.#noCell(cell);
  }

  #noCell(value: unknown): RangeError {
    return new RangeError(`${shown(value)} is no cell of the ${this.width} by ${this.height} grid`);
  }

  #checked(cells: Iterable<Cell>): Set<Cell> {
    if (Array.isArray(cells) && cells.length === 2 && cells.every((cell) => typeof cell === "number")) {
      throw new TypeError(
        `${shown(cells)} could be a point or two cells: pass new Set(cells) for cells, or use grid.cell(x, y) for a point`,
      );
    }
    const distinct = new Set(cells);
    for (const cell of distinct) this.#expect(cell);
    return distinct;
  }

  #faultAt(cell: Cell, cause: string): GridError {
    return new GridError(cause, this.y(cell) + 1, this.x(cell) + 1);
  }

  /** A `Buffer` searches its bytes many times as fast as a `Uint8Array` does. */
  #bytes(): Buffer {
    return Buffer.from(this.codes.buffer, this.codes.byteOffset, this.size);
  }

  #findFrom(start: Cell, characters: string): Cell | undefined {
    const bytes = this.#bytes();
    let first = this.size;
    for (const character of characters) {
      const cell = bytes.indexOf(codeOf(character), start);
      if (cell >= 0 && cell < first) first = cell;
    }
    return first < this.size ? first : undefined;
  }

  /** `x(cell)` without a division. The half keeps the product clear of whole numbers, so rounding cannot matter. */
  #column(cell: Cell): number {
    return cell - (((cell + 0.5) * this.#inverseWidth) | 0) * this.width;
  }

  /** Whether all eight neighbours are in the grid. */
  #isInterior(cell: Cell): boolean {
    if (!Number.isInteger(cell)) return false;
    const { width } = this;
    const x = this.#column(cell);
    return x > 0 && x < width - 1 && cell >= width && cell + width < this.size;
  }

  #stepByPoint(cell: Cell, direction: Direction8, edges?: Edges): Cell | undefined {
    const { width, height } = this;
    const next = move(this.point(cell), direction);
    const x = next[0];
    const y = next[1];
    if (this.contains(x, y)) return y * width + x;
    return edges?.wrap ? ((y + height) % height) * width + ((x + width) % width) : undefined;
  }

  #neighborsAtEdge(cell: Cell, options?: Neighborhood): Cell[] {
    this.#expect(cell);
    const cells: Cell[] = [];
    if (!options?.diagonal && !options?.wrap) {
      const { width } = this;
      const x = this.#column(cell);
      if (cell >= width) cells.push(cell - width);
      if (x < width - 1) cells.push(cell + 1);
      if (cell + width < this.size) cells.push(cell + width);
      if (x > 0) cells.push(cell - 1);
      return cells;
    }
    for (const direction of options?.diagonal ? DIRECTIONS_8 : DIRECTIONS) {
      const next = this.step(cell, direction, options);
      if (next !== undefined) cells.push(next);
    }
    return cells;
  }

  #rearranged(width: number, height: number, sourceOf: (x: number, y: number) => Cell): Grid {
    const codes = new Uint8Array(this.size);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) codes[y * width + x] = this.codes[sourceOf(x, y)];
    }
    return new Grid(width, height, codes);
  }
}
