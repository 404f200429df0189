// The rules once more, in coordinates and sharing nothing with the solvers, to judge and to show their solutions.

import { DIRECTIONS, move, type Point } from "@switchback/grid";
import { type Color, type Game, type Move, pointOf } from "./game.ts";

type Snapshot = ReadonlyMap<Color, Point>;

export function isSamePoint(one: Point | undefined, other: Point | undefined): boolean {
  return one?.[0] === other?.[0] && one?.[1] === other?.[1];
}

/** Where the robots are at the start and after each move. A move that cannot be made changes nothing. */
export function replay(game: Game, moves: readonly Move[]): Snapshot[] {
  const snapshots: Snapshot[] = [new Map(game.robots.map(({ color, cell }) => [color, pointOf(game.board, cell)]))];
  for (const next of moves) snapshots.push(after(game, snapshots[snapshots.length - 1], next));
  return snapshots;
}

function after({ board }: Game, snapshot: Snapshot, { robot, direction }: Move): Snapshot {
  let at = snapshot.get(robot);
  if (at === undefined || !DIRECTIONS.includes(direction)) return snapshot;
  const isWalled = ([x, y]: Point): boolean =>
    (board.walls[y * board.width + x] & (1 << DIRECTIONS.indexOf(direction))) !== 0;
  const isTaken = (point: Point): boolean => [...snapshot.values()].some((other) => isSamePoint(other, point));
  while (!isWalled(at) && !isTaken(move(at, direction))) at = move(at, direction);
  return new Map(snapshot).set(robot, at);
}
