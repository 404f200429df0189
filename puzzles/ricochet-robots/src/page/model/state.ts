// All that the page keeps, as one value. A link holds the whole of it.

import { printedBoard } from "../../formats/tiles.ts";
import type { Cell, Color, Game, Move, Robot } from "../../rules/game.ts";
import { isSolved, type Lineup, playAll, startLineup } from "../../rules/moves.ts";

export const MODES = ["playing", "setup"] as const;

/** What a tap sets while setting up. `robot` is the chosen one, and a colour is a diagonal. */
export const TOOLS = ["goal", "robot", "walls", "red", "green", "blue", "yellow"] as const;

/** The number of moves, then the robots that move, then the next move. */
export const HINT_COUNT = 3;

/** A round that is over. It has no `moves` unless the player solved it, and no `best` until the solver has found it. */
export interface Result {
  readonly goal: Cell;
  readonly moves?: number;
  readonly best?: number;
  /** While the best is missing, a hash of the round's position, by which the solver's answer is recognised later. */
  readonly fingerprint?: number;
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
  /** The removed robot whose goal this was. It has the goal again when it comes back. */
  readonly goalOwner?: Color;
  /** The goal in `game` is the last round's, and play waits until another is set. */
  readonly needsGoal?: true;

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

/** What an action gives: the next state, and perhaps a remark or the score of a game that ended, for the status line. */
export type Change = State & { readonly remark?: string; readonly lastGame?: readonly Result[] };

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
  const { game, faces, withDiagonals, removed, goalOwner, needsGoal, results, mode, tool, cursor } = state;
  const begun = newGame({ ...game, ...change }, faces, withDiagonals);
  return { ...begun, removed, goalOwner, needsGoal, results, mode, cursor, tool: tool === "robot" ? "goal" : tool };
}

export const withGoal = (state: State, goal: Game["goal"]): State =>
  withGame({ ...state, goalOwner: undefined, needsGoal: undefined }, { goal });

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

/** A robot that stood on its goal from the start has finished, but nobody has played, so that is not a win. */
export const isWon = (state: State): boolean => state.moves.length > 0 && isFinished(state);

/** Whether a second tap on the chosen robot means the cell under it, as the goal. */
export function isOnPossibleGoal(state: State): boolean {
  const cell = state.game.robots.find(({ color }) => color === chosenRobot(state))?.cell;
  return state.needsGoal ?? printedGoals(state).some((goal) => goal.cell === cell && cell !== state.game.goal.cell);
}
