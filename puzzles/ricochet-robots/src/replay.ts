// The rules once more, in coordinates and sharing nothing with the solvers, to judge and to show their solutions.

import { DIRECTIONS, move, type Point } from "@switchback/grid";
import { type Color, type Game, type Move, pointOf } from "./game.ts";

export type Lineup = ReadonlyMap<Color, Point>;

export function isSamePoint(one: Point | undefined, other: Point | undefined): boolean {
  return one?.[0] === other?.[0] && one?.[1] === other?.[1];
}

/** Where the robots are at the start and after each move. A move that cannot be made changes nothing. */
export function replay(game: Game, moves: readonly Move[]): Lineup[] {
  const lineups: Lineup[] = [new Map(game.robots.map(({ color, cell }) => [color, pointOf(game.board, cell)]))];
  for (const next of moves) lineups.push(after(game, lineups[lineups.length - 1], next));
  return lineups;
}

function after({ board }: Game, lineup: Lineup, { robot, direction }: Move): Lineup {
  let at = lineup.get(robot);
  if (at === undefined || !DIRECTIONS.includes(direction)) return lineup;
  const isWalled = ([x, y]: Point): boolean =>
    (board.walls[y * board.width + x] & (1 << DIRECTIONS.indexOf(direction))) !== 0;
  const isTaken = (point: Point): boolean => [...lineup.values()].some((other) => isSamePoint(other, point));
  while (!isWalled(at) && !isTaken(move(at, direction))) at = move(at, direction);
  return new Map(lineup).set(robot, at);
}
