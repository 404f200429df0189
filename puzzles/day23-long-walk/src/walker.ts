import { FOREST_CODE, loadTiles, type Spot, TILES } from "./fenced.ts";
import type { Trails } from "./trails.ts";

/** What a step adds to a spot: 1 or the stride, or minus either. */
export type Heading = number;

const [PATH_CODE, UP_CODE, RIGHT_CODE, DOWN_CODE] = Array.from(".^>v", (tile) => tile.charCodeAt(0));

/** Follows corridors over the fenced tiles. It is only good until another map is loaded. */
export class Walker {
  readonly stride: number;
  /** Where the last walk ended, the heading of its last step, and its length. */
  spot: Spot = 0;
  heading: Heading = 0;
  steps = 0;
  /** Whether that walk stopped because there was no way on. */
  isAtDeadEnd = false;

  constructor({ text, width }: Trails) {
    this.stride = width + 1;
    loadTiles(text, width);
  }

  isOpen(spot: Spot): boolean {
    return TILES[spot] !== FOREST_CODE;
  }

  /** Walks until there is a choice, or no way on. Each `| 0` spares the loop a check for overflow. */
  follow(from: Spot, firstHeading: Heading): void {
    let heading = firstHeading | 0;
    let sideways = (Math.abs(heading) === 1 ? this.stride : 1) | 0;
    let spot = from | 0;
    let steps = 0;
    for (;;) {
      spot = (spot + heading) | 0;
      steps = (steps + 1) | 0;
      const ahead = TILES[(spot + heading) | 0];
      const oneSide = TILES[(spot + sideways) | 0];
      const otherSide = TILES[(spot - sideways) | 0];
      if (ahead !== FOREST_CODE) {
        if (oneSide !== FOREST_CODE || otherSide !== FOREST_CODE) break;
        continue;
      }
      if ((oneSide === FOREST_CODE) === (otherSide === FOREST_CODE)) break;
      const turn = oneSide !== FOREST_CODE ? sideways : -sideways | 0;
      sideways = heading;
      heading = turn;
    }
    this.spot = spot;
    this.heading = heading;
    this.steps = steps;
    this.isAtDeadEnd = !this.isOpen(spot + heading) && !this.isOpen(spot + sideways);
  }

  /** The spots of a corridor, both ends included. */
  spots(from: Spot, heading: Heading, steps: number): Spot[] {
    const spots = [from, from + heading];
    for (let step = 1; step < steps; step++) spots.push(this.#onward(spots[step - 1], spots[step]));
    return spots;
  }

  /** Whether icy slopes let a hiker walk a corridor this way. The slope on its last spot has no say. */
  isDownhill(from: Spot, heading: Heading, steps: number): boolean {
    let spot = from;
    let next = from + heading;
    for (let step = 1; this.#allows(spot, next - spot); step++) {
      if (step === steps) return true;
      const previous = spot;
      spot = next;
      next = this.#onward(previous, spot);
    }
    return false;
  }

  #allows(spot: Spot, heading: Heading): boolean {
    const tile = TILES[spot];
    if (tile === PATH_CODE) return true;
    if (tile === UP_CODE || tile === DOWN_CODE) return heading === (tile === UP_CODE ? -this.stride : this.stride);
    return heading === (tile === RIGHT_CODE ? 1 : -1);
  }

  #onward(previous: Spot, spot: Spot): Spot {
    const { stride } = this;
    if (spot + 1 !== previous && this.isOpen(spot + 1)) return spot + 1;
    if (spot - 1 !== previous && this.isOpen(spot - 1)) return spot - 1;
    return spot + stride !== previous && this.isOpen(spot + stride) ? spot + stride : spot - stride;
  }
}
