import { Buffer } from "node:buffer";
import { type Direction, neighborOffsets, OFFSETS, type Point } from "./directions.ts";

/** `y * width + x`: an integer below the grid's `size`, so it serves as a search state or an array index. */
export type Cell = number;

interface Edges {
  /** Leaving by one edge enters by the opposite one. */
  wrap?: boolean;
}

/** A rectangle of characters, one byte each. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** The number of cells. */
  readonly size: number;
  /** The character code of each cell, for loops that cannot afford strings. */
  readonly codes: Uint8Array;

  /** `content` is a character to fill the grid with, or the code of every cell, which is not copied. */
  constructor(width: number, height: number, content: string | Uint8Array = ".") {
    if (!Number.isInteger(width) || !Number.isInteger(height) || width < 0 || height < 0) {
      throw new RangeError(`a grid cannot be ${width} by ${height}`);
    }
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.codes = typeof content === "string" ? new Uint8Array(this.size).fill(codeOf(content)) : content;
    if (this.codes.length !== this.size) {
      throw new RangeError(`${this.codes.length} codes do not fill a ${width} by ${height} grid`);
    }
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  cell(x: number, y: number): Cell {
    if (!this.contains(x, y)) throw new RangeError(`${x},${y} is outside the ${this.width} by ${this.height} grid`);
    return y * this.width + x;
  }

  x(cell: Cell): number {
    return cell % this.width;
  }

  y(cell: Cell): number {
    return Math.floor(cell / this.width);
  }

  point(cell: Cell): Point {
    return [this.x(cell), this.y(cell)];
  }

  at(cell: Cell): string {
    this.#expect(cell);
    return String.fromCharCode(this.codes[cell]);
  }

  set(cell: Cell, character: string): void {
    this.#expect(cell);
    this.codes[cell] = codeOf(character);
  }

  /** The next cell in a direction, or `undefined` at the edge. */
  step(cell: Cell, direction: Direction, edges?: Edges): Cell | undefined {
    return this.#shift(cell, OFFSETS[direction], edges?.wrap ?? false);
  }

  /** The 4 cells around one, or 8 with `diagonal`, clockwise from the top. There are fewer at an edge. */
  neighbors(cell: Cell, options?: Edges & { diagonal?: boolean }): Cell[] {
    const cells: Cell[] = [];
    for (const offset of neighborOffsets(options?.diagonal ?? false)) {
      const next = this.#shift(cell, offset, options?.wrap ?? false);
      if (next !== undefined) cells.push(next);
    }
    return cells;
  }

  /** The first cell, in reading order, that holds any of the characters. */
  find(characters: string): Cell | undefined {
    const cells = Array.from(characters, (character) => this.codes.indexOf(codeOf(character)));
    const found = cells.filter((cell) => cell >= 0);
    return found.length === 0 ? undefined : Math.min(...found);
  }

  /** Every cell, in reading order, that holds any of the characters. */
  findAll(characters: string): Cell[] {
    const isWanted = new Uint8Array(256);
    for (const character of characters) isWanted[codeOf(character)] = 1;
    const cells: Cell[] = [];
    for (let cell = 0; cell < this.size; cell++) if (isWanted[this.codes[cell]] === 1) cells.push(cell);
    return cells;
  }

  clone(): Grid {
    return new Grid(this.width, this.height, new Uint8Array(this.codes));
  }

  /** A copy turned clockwise, or anticlockwise for a negative count. */
  rotated(quarterTurns = 1): Grid {
    const turns = quarterTurns & 3;
    if (turns === 0) return this.clone();
    if (turns === 2) return this.flipped("horizontal").flipped("vertical");
    return this.transposed().flipped(turns === 1 ? "horizontal" : "vertical");
  }

  /** A mirrored copy: "horizontal" swaps left with right, and "vertical" top with bottom. */
  flipped(way: "horizontal" | "vertical"): Grid {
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
    const text = Buffer.from(this.codes.buffer, this.codes.byteOffset, this.size).toString("latin1");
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
    if (this.codes[cell] === undefined) {
      throw new RangeError(`${cell} is no cell of the ${this.width} by ${this.height} grid`);
    }
  }

  #shift(cell: Cell, offset: Point, wrap: boolean): Cell | undefined {
    const { width, height } = this;
    const x = this.x(cell) + offset[0];
    const y = this.y(cell) + offset[1];
    if (this.contains(x, y)) return y * width + x;
    return wrap ? ((y + height) % height) * width + ((x + width) % width) : undefined;
  }

  #rearranged(width: number, height: number, sourceOf: (x: number, y: number) => Cell): Grid {
    const codes = new Uint8Array(this.size);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) codes[y * width + x] = this.codes[sourceOf(x, y)];
    }
    return new Grid(width, height, codes);
  }
}

function codeOf(character: string): number {
  const code = character.charCodeAt(0);
  if (character.length !== 1 || code > 0xff) {
    throw new RangeError(`a cell holds one Latin-1 character, not ${JSON.stringify(character)}`);
  }
  return code;
}
