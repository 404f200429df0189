import { DIRECTIONS } from "@switchback/grid";
import type { Answer } from "@switchback/puzzle";
import { REFUSALS } from "./explain.ts";
import type { Game, Move } from "./rules/game.ts";
import { isSolved, play, startLineup } from "./rules/moves.ts";

/** The first fault in a solution, if it has one. */
export function check(game: Game, moves: readonly Move[], answer: Answer): string | undefined {
  if (moves.length !== answer) return `${moves.length} moves are listed for an answer of ${answer}`;
  let lineup = startLineup(game);
  for (const [index, move] of moves.entries()) {
    const fault = (reason: string): string =>
      `move ${index + 1}: ${move.robot} cannot move ${move.direction}: ${reason}`;
    if (!lineup.some(({ color }) => color === move.robot)) return fault("there is no such robot");
    if (!DIRECTIONS.includes(move.direction)) return fault("there is no such direction");
    const played = play(game, lineup, move);
    if (typeof played === "string") return fault(REFUSALS[played]);
    lineup = played.lineup;
  }
  return isSolved(game, lineup) ? undefined : "the moves do not reach the goal";
}
