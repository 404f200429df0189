import { Grid } from "./grid.ts";

/**
 * A maze for a puzzle's generator, carved by a random depth-first search: `#` and `.` inside a wall, with exactly one
 * way between any two open cells. Every cell whose x and y are both odd is open.
 */
export function randomMaze(width: number, height: number, random: { below(bound: number): number }): Grid {
  if (!(width >= 3 && height >= 3 && width % 2 === 1 && height % 2 === 1)) {
    throw new RangeError(`a maze's sides are odd numbers from 3, not ${width} and ${height}`);
  }
  const maze = new Grid(width, height, "#");
  const path = [maze.cell(1, 1)];
  maze.set(path[0], ".");
  while (path.length > 0) {
    const cell = path[path.length - 1];
    const isUncarved = (next: number): boolean => {
      const x = 2 * maze.x(next) - maze.x(cell);
      const y = 2 * maze.y(next) - maze.y(cell);
      return x % 2 === 1 && y % 2 === 1 && maze.get(x, y) === "#";
    };
    const ways = maze.neighbors(cell).filter(isUncarved);
    if (ways.length === 0) {
      path.pop();
      continue;
    }
    const between = ways[random.below(ways.length)];
    const beyond = 2 * between - cell;
    for (const carved of [between, beyond]) maze.set(carved, ".");
    path.push(beyond);
  }
  return maze;
}
