import { isFloor, type Maze, sidesOf } from "./maze.ts";

/** Players who are alike can always make way for each other, so each region only needs as many starts as goals. */
export function isSolvable({ grid, starts, goals }: Maze): boolean {
  const surplus = new Int8Array(grid.size);
  for (const start of starts) surplus[start]++;
  for (const goal of goals) surplus[goal]--;
  const sides = sidesOf(grid);
  const seen = new Uint8Array(grid.size);

  // Starts and goals are equal in all, so a region with only goals leaves another with too many starts.
  for (const start of starts) {
    if (seen[start] === 1) continue;
    seen[start] = 1;
    let balance = 0;
    const pending = [start];
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      balance += surplus[cell];
      for (let side = 0; side < sides.length; side++) {
        const next = cell + sides[side];
        if (seen[next] === 1 || !isFloor(grid, next)) continue;
        seen[next] = 1;
        pending.push(next);
      }
    }
    if (balance !== 0) return false;
  }
  return true;
}
