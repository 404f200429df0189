import { type Game, type Move, pointOf } from "./rules/game.ts";
import { playAll, type Refusal } from "./rules/moves.ts";
import type { AllSolutions, Solution } from "./rules/solution.ts";

/** Why a robot cannot make a move. */
export const REFUSALS: Readonly<Record<Refusal, string>> = {
  blocked: "it is blocked",
  "no stop": "it would stop on a diagonal, or come back to its own cell",
  rebound: "that is a rebound",
  "not turned": "it would stop on the goal before turning",
};

/** The moves for a player to follow, and remarks on the input. */
export function explain(game: Game, solution: Solution): string {
  const lines = solution.all ? listing(game, solution.all) : steps(game, solution);
  return [...lines, ...remarks(game, solution.length)].join("\n");
}

function listing(game: Game, { sequences, distinct, isExact, listed }: AllSolutions): string[] {
  const solutions = `${isExact ? "" : "At least "}${counted(distinct, "distinct solution")}`;
  return [
    `${solutions}, or ${counted(sequences, "sequence")} if the order of the moves counts.`,
    ...listed.flatMap((moves, index) => ["", `Solution ${index + 1}`, ...steps(game, moves)]),
    ...(isExact && listed.length === distinct ? [] : ["", `The list is cut after the first ${listed.length}.`]),
  ];
}

export function counted(count: number | bigint, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

function steps(game: Game, moves: readonly Move[]): string[] {
  if (moves.length === 0) return ["The robot is on the goal already."];
  return playAll(game, moves).map(({ path }, index) => {
    const { robot, direction } = moves[index];
    const [x, y] = pointOf(game.board, path[path.length - 1]);
    const number = String(index + 1).padStart(String(moves.length).length);
    return `${number}. ${robot.padEnd(6)} ${direction.padEnd(5)} to column ${x + 1}, row ${y + 1}`;
  });
}

function* remarks({ planLength, diagonalsLeftOut }: Game, length: number): Iterable<string> {
  if (planLength !== undefined) {
    yield `The shortest solution ${length <= planLength ? "fits" : "does not fit"} the given length of ${planLength}.`;
  }
  if (diagonalsLeftOut !== undefined) {
    yield `The ${diagonalsLeftOut} diagonals of the D faces were left out. Add --diagonals to play with them.`;
  }
}
