import type { GridMoves } from "@switchback/grid";
import { checkCount, isKeyBelow } from "../checks.ts";
import { MAX_DENSE_SIZE } from "../limits.ts";
import type { Description } from "../space.ts";

/**
 * A grid's size is used only up to this many cells. On a larger grid, a search that ends early would spend most of its
 * time making arrays.
 */
const MOST_GRID_CELLS = 2 ** 14;

/**
 * Returns the length of the arrays that a dense engine needs, or `undefined` if no dense engine suits this space. One
 * suits when the states are their own keys, and `size` or a grid's `moves` says that they are small numbers.
 */
export function denseSizeOf<State, Label>(
  space: Description<State, Label>,
  starts: readonly State[],
): number | undefined {
  const { key, size, tree, index, moves } = space;
  if (key !== undefined || index !== undefined || tree) return undefined;
  checkCount("size", size);
  if (size !== undefined) return size <= MAX_DENSE_SIZE ? size : undefined;
  const { gridSize = Infinity } = moves as Partial<GridMoves>;
  return gridSize <= MOST_GRID_CELLS && starts.every((start) => isKeyBelow(gridSize, start)) ? gridSize : undefined;
}
