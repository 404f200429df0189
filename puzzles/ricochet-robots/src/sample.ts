import type { Random } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import { formatDrawing } from "./formats/drawing.ts";
import { type Cell, COLORS, type Diagonal, enclose, type Game, SIDES } from "./rules/game.ts";
import { bfs } from "./variants/02-bfs.ts";

const SLANTS = ["/", "\\"] as const;

/** A board with walls and diagonals anywhere, one to five robots, and any kind of goal and rule. It may have no solution. */
export function randomGame(random: Random, longestSide: number): Game {
  const width = random.between(1, longestSide);
  const height = random.between(2, longestSide);
  const density = random.pick([0, 0.04, 0.08, 0.15]);
  const walls = Uint8Array.from({ length: width * height }, () =>
    SIDES.reduce((mask, side) => (random.chance(density) ? mask | (1 << side) : mask), 0),
  );
  const cells = random.shuffled([...walls.keys()]);
  const colors = random.shuffled(COLORS).slice(0, random.between(1, Math.min(COLORS.length, cells.length)));
  const diagonals = new Map<Cell, Diagonal>();
  const diagonalDensity = random.pick([0, 0, 0.1, 0.25]);
  for (const cell of cells.slice(colors.length).sort((one, other) => one - other)) {
    if (random.chance(diagonalDensity)) diagonals.set(cell, { slant: random.pick(SLANTS), color: random.pick(COLORS) });
  }
  return {
    board: enclose(width, height, walls, diagonals),
    robots: colors.map((color, robot) => ({ color, cell: cells[robot] })),
    goal: { cell: random.pick(cells), color: random.chance(0.4) ? "any" : random.pick(colors) },
    mustRicochet: random.chance(0.4),
    noRebounds: random.chance(0.4),
  };
}

/** Depth-first search can afford this many moves, and can prove that there is no solution only for a lone robot. */
const SHORT = 4;

/** A drawn game that even the first rung can solve. */
export function sample(random: Random): string {
  for (;;) {
    const game = randomGame(random, 6);
    const space = bfs(game);
    const isShort = breadthFirst(space).find(space.isSolved, { max: SHORT }) !== undefined;
    if (isShort || game.robots.length === 1) return formatDrawing(game);
  }
}
