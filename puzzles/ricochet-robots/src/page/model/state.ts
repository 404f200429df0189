// All that the page keeps, as one value. A link holds the whole of it.

import { printedBoard } from "../../formats/tiles.ts";
import type { Cell, Color, Game, Move, Robot } from "../../rules/game.ts";
import { isSolved, type Lineup, playAll, startLineup } from "../../rules/moves.ts";

export const MODES = ["playing", "setup"] as const;

/** What a tap sets while setting up. `robot` is the chosen one, and a colour is a diagonal. */
export const TOOLS = ["goal", "robot", "walls", "red", "green", "blue", "yellow"] as const;

/** The number of moves, then the robots that move, then the next move. */
export const HINT_COUNT = 3;

/** A round that is over. It has no `moves` if the player gave up, and no `best` if the solver did not finish. */
export interface Result {
  readonly goal: Cell;
  readonly moves?: number;
  readonly best?: number;
}

export interface State {
  /** The board, the goal, the rules, and the robots as the round began. */
  readonly game: Game;
  /** The tile faces that the board was laid from. */
  readonly faces?: readonly number[];
  /** Whether D faces have their diagonals: those on the board, and those that are dealt or picked next. */
  readonly withDiagonals: boolean;
  /** The robots that were taken off the board, and where they stood. */
  readonly removed: readonly Robot[];

  /** The earlier rounds on this board. */
  readonly results: readonly Result[];
  /** The player's own moves in this round. */
  readonly moves: readonly Move[];

  readonly mode: (typeof MODES)[number];
  readonly tool: (typeof TOOLS)[number];
  /** Without a choice, the goal's robot moves. */
  readonly chosen?: Color;
  /** The cell that the keys work on while setting up. */
  readonly cursor?: Cell;
  /** How many hints were taken since the last move. */
  readonly hints: number;
  /** Which optimal solution is open, and how many of its moves are made. */
  readonly solution?: { readonly index: number; readonly step: number };
}

/** What an action gives: the next state, and perhaps a remark for the status line. */
export type Change = State & { readonly remark?: string };

/** A game's first round, being set up. A board with D faces decides `withDiagonals` itself. */
export function newGame(game: Game, faces: State["faces"], withDiagonals: boolean): State {
  const { board, robots, goal, mustRicochet, noRebounds } = game;
  const printed = [...printedBoard(faces ?? [], true).board.diagonals.keys()];
  return {
    game: { board, robots, goal, mustRicochet, noRebounds },
    faces,
    withDiagonals: printed.length > 0 ? printed.some((cell) => board.diagonals.has(cell)) : withDiagonals,
    removed: [],
    results: [],
    moves: [],
    mode: "setup",
    tool: "goal",
    hints: 0,
  };
}

/** The round begins again on a changed game. The score stays. */
export function withGame(state: State, change: Partial<Game>): State {
  const { game, faces, withDiagonals, removed, results, mode, tool, cursor } = state;
  const begun = newGame({ ...game, ...change }, faces, withDiagonals);
  return { ...begun, removed, results, mode, cursor, tool: tool === "robot" ? "goal" : tool };
}

export const printedGoals = ({ faces = [] }: State): readonly Game["goal"][] => printedBoard(faces).goals;

export const hasRobotFor = ({ robots }: Pick<Game, "robots">, color: Color | "any"): boolean =>
  color === "any" || robots.some((robot) => robot.color === color);

export const isUsed = ({ results }: State, cell: Cell): boolean => results.some(({ goal }) => goal === cell);

/** The printed goals that are left for later rounds. */
export function unusedGoals(state: State): Game["goal"][] {
  const { game } = state;
  return printedGoals(state).filter(
    ({ cell, color }) =>
      cell !== game.goal.cell && !isUsed(state, cell) && !game.board.diagonals.has(cell) && hasRobotFor(game, color),
  );
}

export const isLastRound = (state: State): boolean => state.faces !== undefined && unusedGoals(state).length === 0;

export const chosenRobot = ({ chosen, game: { goal, robots } }: State): Color =>
  chosen ?? (goal.color === "any" ? robots[0].color : goal.color);

export const lineupAfter = (game: Game, moves: readonly Move[]): Lineup =>
  playAll(game, moves).at(-1)?.lineup ?? startLineup(game);

export const isFinished = ({ game, moves }: State): boolean => isSolved(game, lineupAfter(game, moves));

/** The result of this round, were it to end now. */
export function resultOf(state: State, best: number | undefined): Result {
  const goal = state.game.goal.cell;
  return isFinished(state) ? { goal, moves: state.moves.length, best } : { goal };
}
