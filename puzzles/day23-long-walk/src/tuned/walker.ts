import type { Trails } from "../trails.ts";
import { FOREST_CODE, loadTiles, type PaddedCell, TILES } from "./tiles.ts";

/** What a step adds to a cell: 1 or the stride, or minus either. */
export type Heading = number;

const [PATH_CODE, UP_CODE, RIGHT_CODE, DOWN_CODE] = Array.from(".^>v", (tile) => tile.charCodeAt(0));

/** Follows corridors over the padded tiles. It is only good until another map is loaded. */
export class Walker {
  readonly stride: number;
  /** Where the last walk ended, the heading of its last step, and its length. */
  cell: PaddedCell = 0;
  heading: Heading = 0;
  steps = 0;
  /** Whether that walk stopped because there was no way on. */
  isAtDeadEnd = false;

  constructor({ text, width }: Trails) {
    this.stride = width + 1;
    loadTiles(text, width);
  }

  isOpen(cell: PaddedCell): boolean {
    return TILES[cell] !== FOREST_CODE;
  }

  /** Walks until there is a choice, or no way on. Each `| 0` spares the loop a check for overflow. */
  follow(from: PaddedCell, firstHeading: Heading): void {
    let heading = firstHeading | 0;
    let sideways = (Math.abs(heading) === 1 ? this.stride : 1) | 0;
    let cell = from | 0;
    let steps = 0;
    for (;;) {
      cell = (cell + heading) | 0;
      steps = (steps + 1) | 0;
      const ahead = TILES[(cell + heading) | 0];
      const oneSide = TILES[(cell + sideways) | 0];
      const otherSide = TILES[(cell - sideways) | 0];
      if (ahead !== FOREST_CODE) {
        if (oneSide !== FOREST_CODE || otherSide !== FOREST_CODE) break;
        continue;
      }
      if ((oneSide === FOREST_CODE) === (otherSide === FOREST_CODE)) break;
      const turn = oneSide !== FOREST_CODE ? sideways : -sideways | 0;
      sideways = heading;
      heading = turn;
    }
    this.cell = cell;
    this.heading = heading;
    this.steps = steps;
    this.isAtDeadEnd = !this.isOpen(cell + heading) && !this.isOpen(cell + sideways);
  }

  /** The cells of a corridor, both ends included. */
  cells(from: PaddedCell, heading: Heading, steps: number): PaddedCell[] {
    const cells = [from, from + heading];
    for (let step = 1; step < steps; step++) cells.push(this.#onward(cells[step - 1], cells[step]));
    return cells;
  }

  /** Whether icy slopes let a hiker walk a corridor this way. The slope on its last cell has no say. */
  isDownhill(from: PaddedCell, heading: Heading, steps: number): boolean {
    let cell = from;
    let next = from + heading;
    for (let step = 1; this.#allows(cell, next - cell); step++) {
      if (step === steps) return true;
      const previous = cell;
      cell = next;
      next = this.#onward(previous, cell);
    }
    return false;
  }

  #allows(cell: PaddedCell, heading: Heading): boolean {
    const tile = TILES[cell];
    if (tile === PATH_CODE) return true;
    if (tile === UP_CODE || tile === DOWN_CODE) return heading === (tile === UP_CODE ? -this.stride : this.stride);
    return heading === (tile === RIGHT_CODE ? 1 : -1);
  }

  #onward(previous: PaddedCell, cell: PaddedCell): PaddedCell {
    const { stride } = this;
    if (cell + 1 !== previous && this.isOpen(cell + 1)) return cell + 1;
    if (cell - 1 !== previous && this.isOpen(cell - 1)) return cell - 1;
    return cell + stride !== previous && this.isOpen(cell + stride) ? cell + stride : cell - stride;
  }
}
