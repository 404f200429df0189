import type { Answer } from "@switchback/puzzle";
import { type Color, type Game, type Move, mayFinish, pointOf } from "./game.ts";
import { isSamePoint, replay } from "./replay.ts";

/** The first fault in a solution, if it has one. */
export function check(game: Game, moves: readonly Move[], answer: Answer): string | undefined {
  if (moves.length !== answer) return `${moves.length} moves are listed for an answer of ${answer}`;
  const snapshots = replay(game, moves);
  const goal = pointOf(game.board, game.goal.cell);
  const isOnGoal = (robot: Color, time: number): boolean =>
    mayFinish(game, robot) && isSamePoint(snapshots[time].get(robot), goal);
  const mayStop = (robot: Color, time: number): boolean => !game.mustRicochet || hasTurned(robot, moves.slice(0, time));

  for (const [index, { robot, direction }] of moves.entries()) {
    const time = index + 1;
    if (isSamePoint(snapshots[index].get(robot), snapshots[time].get(robot))) {
      return `move ${time}: ${robot} cannot move ${direction}`;
    }
    if (isOnGoal(robot, time) && !mayStop(robot, time))
      return `move ${time}: ${robot} stops on the goal before turning`;
  }
  const isSolved = game.robots.some(({ color }) => isOnGoal(color, moves.length) && mayStop(color, moves.length));
  return isSolved ? undefined : "the moves do not reach the goal";
}

function hasTurned(robot: Color, moves: readonly Move[]): boolean {
  const own = moves.filter((move) => move.robot === robot);
  return new Set(own.map(({ direction }) => direction === "up" || direction === "down")).size === 2;
}
