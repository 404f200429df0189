// The sentences of the status line and of the score.

import { counted } from "../../explain.ts";
import { printedBoard } from "../../formats/tiles.ts";
import { type Game, type Move, pointOf } from "../../rules/game.ts";
import type { Answer, Findings, Progress } from "./answers.ts";
import {
  chosenRobot,
  isFinished,
  isLastRound,
  isOnPossibleGoal,
  isWon,
  type Result,
  type State,
  unusedGoals,
} from "./state.ts";

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

export function describeSetup(state: State): string {
  const { game, tool, cursor } = state;
  if (cursor !== undefined) {
    const [x, y] = pointOf(game.board, cursor);
    return `Column ${x + 1}, row ${y + 1}. Enter taps it, a robot's letter puts it here, and I J M L set its walls.`;
  }
  if (tool === "goal" && state.needsGoal) return "Next round. Tap its goal.";
  if (tool === "goal") return sentences("Drag the robots, and tap the goal.", describeLeftOut(state));
  if (tool === "robot") {
    const again = isOnPossibleGoal(state) ? "for the goal under it" : "to leave it";
    return `Tap a cell for the ${chosenRobot(state)} robot, or tap it again ${again}.`;
  }
  if (tool === "walls") return "Tap near a cell's side to add or remove a wall.";
  return "Tap a cell for a diagonal, again to turn it, and again to remove it.";
}

function describeLeftOut({ faces = [], withDiagonals }: State): string | undefined {
  return printedBoard(faces, withDiagonals).diagonalsLeftOut ? "The D tiles' diagonals are off." : undefined;
}

export function describePlay(state: State, { best, answer, shown, question }: Findings, progress?: Progress): string {
  const { game, moves, hints, solution } = state;
  const soFar = progress && `${counted(progress.states, "position")} so far.`;
  const rules = describeRules(game);
  if (shown)
    return sentences(describeStep(shown.moves, shown.step), rules, question && sentences("Finding others…", soFar));
  if (isFinished(state) && !solution) {
    const comparison = best === undefined ? (question ? "; finding the best…" : ".") : `; the best is ${best}.`;
    const ending = moves.length === 0 ? "The robot is on the goal already." : `Solved in ${moves.length}${comparison}`;
    return sentences(ending, rules, isLastRound(state) && "That was the last goal.");
  }
  if (question)
    return sentences("Solving…", progress && `It takes at least ${counted(progress.depth, "move")}.`, soFar);
  if (answer?.solutions.length === 0) return sentences("There is no solution from this position.", rules);
  if (answer) return sentences(describeHints(answer.solutions[0], hints), rules);
  return sentences(
    `Bring ${game.goal.color === "any" ? "any" : `the ${game.goal.color}`} robot to the goal.`,
    game.mustRicochet && "It must turn first.",
    game.noRebounds && "No rebounds.",
    describeLeftOut(state),
  );
}

/** An answer names the rules that it depends on, since the command has them off unless it is told otherwise. */
function describeRules({ mustRicochet, noRebounds }: Game): string | undefined {
  if (mustRicochet && noRebounds) return "“Must turn” and “No rebounds” are on.";
  if (mustRicochet) return "“Must turn” is on.";
  return noRebounds ? "“No rebounds” is on." : undefined;
}

function describeStep(moves: readonly Move[], step: number): string {
  if (step === 0) return `The best is ${counted(moves.length, "move")}.`;
  return `Move ${step} of ${moves.length}: ${moves[step - 1].robot} ${moves[step - 1].direction}.`;
}

function describeHints(moves: readonly Move[], taken: number): string {
  const robots = [...new Set(moves.map(({ robot }) => robot))].sort();
  const hints = [
    `It takes ${counted(moves.length, "move")} from here.`,
    `Only ${new Intl.ListFormat("en").format(robots)} must move.`,
    `Next: ${moves[0].robot} ${moves[0].direction}.`,
  ];
  return sentences(...hints.slice(0, taken));
}

export function describeChoice(index: number, { solutions, count }: Answer): string {
  const total = count && `of ${count.isExact ? "" : "at least "}${count.distinct.toLocaleString("en")}`;
  const isCut = count !== undefined && solutions.length < count.distinct;
  return sentences(`Solution ${index + 1}`, total, isCut && `(${solutions.length} listed)`);
}

/** A round counts from the moment that it is won. */
export function describeScore(state: State, best: number | undefined): string {
  const number = state.results.length + 1;
  const round = `Round ${number}${state.faces ? ` of ${number + unusedGoals(state).length}` : ""}`;
  const current = { goal: state.game.goal.cell, moves: state.moves.length, best };
  const results = isWon(state) ? [...state.results, current] : state.results;
  return results.length === 0 ? round : `${round} · ${describeResults(results)}`;
}

export const describeNewGame = (lastGame: readonly Result[]): string =>
  `A new game. The last one: ${describeResults(lastGame)}.`;

function describeResults(results: readonly Result[]): string {
  const solved = results.filter(({ moves = 0 }) => moves > 0);
  if (solved.length === 0) return "none solved";
  const sum = (field: "moves" | "best"): number => solved.reduce((total, result) => total + (result[field] ?? 0), 0);
  const best = solved.every((result) => result.best !== undefined) ? sum("best") : `${sum("best")}+`;
  return `${solved.length} solved in ${counted(sum("moves"), "move")}, best ${best}`;
}
