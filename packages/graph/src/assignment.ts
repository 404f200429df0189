// The Hungarian algorithm, by shortest augmenting paths. Rows are assigned one at a time. Each row and column has a
// potential, and no cost is below the sum of its two potentials, so Dijkstra's algorithm can search the reduced costs
// for the cheapest chain of reassignments that ends in a free column.

import { exactTotal } from "./rounding.ts";

export interface Assignment {
  /** The total cost of the chosen entries. */
  cost: number;
  /** The chosen `[row, column]` entries, in the order of their rows. */
  pairs: [row: number, column: number][];
}

type Matrix = readonly ArrayLike<number>[];

const NONE = -1;

/**
 * Gives each row its own column at the least total cost, or each column its own row if there are fewer columns. Costs
 * may be negative, and `Infinity` forbids a pair. The result is `undefined` if too many pairs are forbidden.
 */
export function cheapestAssignment(costs: Matrix): Assignment | undefined {
  const width = costs[0]?.length ?? 0;
  expectMatrix(costs, width);
  const isTall = costs.length > width;
  const wide = isTall ? Array.from({ length: width }, (_, column) => costs.map((row) => row[column])) : costs;
  const partners = rowOfEachColumn(wide, Math.max(width, costs.length));
  if (partners === undefined) return undefined;

  const pairs: Assignment["pairs"] = [];
  for (const [index, partner] of partners.entries()) {
    if (partner !== NONE) pairs.push(isTall ? [index, partner] : [partner, index]);
  }
  pairs.sort(([one], [other]) => one - other);
  return { cost: pairs.reduce((sum, [row, column]) => exactTotal(sum + costs[row][column]), 0), pairs };
}

function expectMatrix(costs: Matrix, width: number): void {
  for (const [row, entries] of costs.entries()) {
    if (entries.length !== width)
      throw new RangeError(`row ${row} has ${entries.length} costs, but row 0 has ${width}`);
    for (let column = 0; column < width; column++) {
      const cost = entries[column];
      if (typeof cost === "number" && cost > -Infinity) continue;
      throw new RangeError(`row ${row}, column ${column} cannot cost ${JSON.stringify(`${cost}`)}`);
    }
  }
}

/** For a matrix with no more rows than columns. */
function rowOfEachColumn(costs: Matrix, width: number): Int32Array | undefined {
  const rows = new Int32Array(width).fill(NONE);
  // An assigned row's potential is not stored: it is whatever makes the reduced cost of its own entry zero.
  const potentials = new Float64Array(width);
  for (let row = 0; row < costs.length; row++) if (!assignRow(costs, row, rows, potentials)) return undefined;
  return rows;
}

function assignRow(costs: Matrix, newRow: number, rows: Int32Array, potentials: Float64Array): boolean {
  const distances = new Float64Array(rows.length).fill(Infinity);
  const parents = new Int32Array(rows.length);
  const isSettled = new Uint8Array(rows.length);
  let column = NONE;
  do {
    const entries = costs[column === NONE ? newRow : rows[column]];
    const offset = column === NONE ? 0 : distances[column] - (entries[column] - potentials[column]);
    let nearest = NONE;
    for (let next = 0; next < rows.length; next++) {
      if (isSettled[next] === 1) continue;
      const distance = offset + entries[next] - potentials[next];
      if (distance < distances[next]) {
        distances[next] = distance;
        parents[next] = column;
      }
      if (nearest === NONE || distances[next] < distances[nearest]) nearest = next;
    }
    if (distances[nearest] === Infinity) return false;
    column = nearest;
    isSettled[column] = 1;
  } while (rows[column] !== NONE);

  for (let other = 0; other < rows.length; other++) {
    if (isSettled[other] === 1) potentials[other] += distances[other] - distances[column];
  }
  for (; column !== NONE; column = parents[column]) {
    rows[column] = parents[column] === NONE ? newRow : rows[parents[column]];
  }
  return true;
}
