import type { Game, Move } from "./game.ts";
import { replay } from "./replay.ts";

/** The moves for a player to follow, and the verdict on an ASP instance's length. */
export function explain(game: Game, moves: readonly Move[]): string {
  const snapshots = replay(game, moves);
  const steps = moves.map(({ robot, direction }, index) => {
    const [x, y] = snapshots[index + 1].get(robot) ?? [0, 0];
    const number = String(index + 1).padStart(String(moves.length).length);
    return `${number}. ${robot.padEnd(6)} ${direction.padEnd(5)} to column ${x + 1}, row ${y + 1}`;
  });
  if (moves.length === 0) steps.push("The robot is on the goal already.");
  if (game.planLength !== undefined) {
    const verdict = moves.length <= game.planLength ? "fits" : "does not fit";
    steps.push(`The shortest solution ${verdict} the given length of ${game.planLength}.`);
  }
  return steps.join("\n");
}
