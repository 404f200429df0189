import type { Random } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import { formatDrawing } from "./formats/drawing.ts";
import { COLORS, enclose, type Game, SIDES } from "./game.ts";
import { bfs } from "./variants/02-bfs.ts";

/** A board with walls anywhere, one to five robots, and any kind of goal and rule. It may have no solution. */
export function randomGame(random: Random, longestSide: number): Game {
  const width = random.between(1, longestSide);
  const height = random.between(2, longestSide);
  const density = random.pick([0, 0.04, 0.08, 0.15]);
  const walls = Uint8Array.from({ length: width * height }, () =>
    SIDES.reduce((mask, side) => (random.chance(density) ? mask | (1 << side) : mask), 0),
  );
  const cells = random.shuffled([...walls.keys()]);
  const colors = random.shuffled(COLORS).slice(0, random.between(1, Math.min(COLORS.length, cells.length)));
  return {
    board: enclose(width, height, walls),
    robots: colors.map((color, robot) => ({ color, cell: cells[robot] })),
    goal: { cell: random.pick(cells), color: random.chance(0.3) ? "any" : random.pick(colors) },
    mustRicochet: random.chance(0.4),
    planLength: undefined,
  };
}

/** Depth-first search can afford this many moves, and can prove that there is no solution only for a lone robot. */
const SHORT = 4;

/** A drawn game that even the first rung can solve. */
export function sample(random: Random): string {
  for (;;) {
    const game = randomGame(random, 6);
    const plan = bfs(game);
    const isShort = breadthFirst(plan).find(plan.isSolved, { max: SHORT }) !== undefined;
    if (isShort || game.robots.length === 1) return formatDrawing(game);
  }
}
