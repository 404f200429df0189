// A measure by which to find a frame without knowing the puzzle. A map's roughness is the number of pairs of
// neighbouring cells that differ. A lone dot differs from four neighbours and a dot within a shape from none, so
// roughness drops when scattered dots gather.

import { sizeOf } from "../scene/map.ts";
import type { ChangingMap } from "../scene/timeline.ts";

/** A step is compared with this many on either side, so that a slow drift does not count as odd. */
const COMPARED_STEPS = 15;
const FLOOR = ".".charCodeAt(0);

/** The roughness at each step. Only the cells that change are looked at, so it costs no more than the recording. */
export function roughnessByStep({ rows, marks, changes }: ChangingMap): number[] {
  const { width, height } = sizeOf(rows);
  // A cell's look is the code of its character, made negative if the cell is marked.
  const looks = new Int32Array(width * height).fill(FLOOR);
  let roughness = 0;

  function differingNeighbours(cell: number): number {
    const x = cell % width;
    const differs = (other: number): number => Number(looks[other] !== looks[cell]);
    const beside = (x > 0 ? differs(cell - 1) : 0) + (x < width - 1 ? differs(cell + 1) : 0);
    const above = cell >= width ? differs(cell - width) : 0;
    return beside + above + (cell + width < looks.length ? differs(cell + width) : 0);
  }

  function setLook(cell: number, look: number): void {
    if (look === looks[cell]) return;
    roughness -= differingNeighbours(cell);
    looks[cell] = look;
    roughness += differingNeighbours(cell);
  }

  const write = (cell: number, character: string): void =>
    setLook(cell, Math.sign(looks[cell]) * ((character !== " " && character.codePointAt(0)) || FLOOR));
  const mark = (cell: number): void => setLook(cell, -Math.abs(looks[cell]));

  for (const [y, row] of rows.entries()) {
    let cell = y * width;
    for (const character of row) write(cell++, character);
  }
  for (const { at } of marks) mark(at[1] * width + at[0]);
  return changes.map(({ cells = {}, unmarked = [], marked = [] }) => {
    for (const [character, list] of Object.entries(cells)) for (const cell of list) write(cell, character);
    for (const cell of unmarked) setLook(cell, Math.abs(looks[cell]));
    for (const cell of marked) mark(cell);
    return roughness;
  });
}

/** How far each value lies from the median of those around it. */
export function oddnessOf(values: readonly number[]): number[] {
  const all = Int32Array.from(values);
  return values.map((value, step) => {
    const around = all.slice(Math.max(step - COMPARED_STEPS, 0), step + COMPARED_STEPS + 1).sort();
    return Math.abs(value - around[around.length >> 1]);
  });
}

/** The oddest step within `reach` of `step`. If none is odder than `step`, it is `step` itself. */
export function oddestNear(oddness: readonly number[], step: number, reach: number): number {
  let oddest = step;
  for (let other = Math.max(step - reach, 0); other <= Math.min(step + reach, oddness.length - 1); other++) {
    if (oddness[other] > oddness[oddest]) oddest = other;
  }
  return oddest;
}
