// Changes to the set-up. Each gives a valid game with no moves made, or throws an error that says why it cannot.

import type { Random } from "@switchback/puzzle";
import { checkSize } from "../formats/setup.ts";
import { CENTER, printedBoard } from "../formats/tiles.ts";
import {
  type Board,
  type Cell,
  COLORS,
  type Color,
  type Diagonal,
  DOWN,
  enclose,
  facing,
  type Game,
  LEFT,
  pointOf,
  RIGHT,
  type Robot,
  type Side,
  stride,
  UP,
} from "../rules/game.ts";
import type { Lineup } from "../rules/moves.ts";
import { printedGoals, type Round } from "./round.ts";

const ALL_WALLS = 0b1111;

export const withGame = (round: Round, change: Partial<Game>): Round => ({
  ...round,
  game: { ...round.game, ...change },
  moves: [],
});

const isFloor = (board: Board, cell: Cell): boolean => board.walls[cell] !== ALL_WALLS && !board.diagonals.has(cell);

const hasRobotFor = ({ robots }: Game, color: Color | "any"): boolean =>
  color === "any" || robots.some((robot) => robot.color === color);

/** Robots keep their cells where they can, and the others take the first free ones. */
function placed(board: Board, robots: readonly Robot[]): Robot[] {
  const kept = robots.map(({ cell }) => (cell >= 0 && isFloor(board, cell) ? cell : -1));
  const free = [...board.walls.keys()].filter((cell) => isFloor(board, cell) && !kept.includes(cell));
  if (free.length < kept.filter((cell) => cell < 0).length) throw new Error("The robots do not fit on that board.");
  return robots.map(({ color }, index) => ({ color, cell: kept[index] < 0 ? (free.shift() as Cell) : kept[index] }));
}

export function withTiles(round: Round, faces: readonly number[], withDiagonals: boolean): Round {
  const { board, goals } = printedBoard(faces, withDiagonals);
  const { game } = round;
  const robots = game.robots.map(({ color, cell }) => ({ color, cell: sameCell(game.board, cell, board) }));
  const playable = goals.filter(({ color }) => hasRobotFor(game, color));
  const goal = playable.find(({ cell }) => cell === game.goal.cell) ?? playable[0] ?? { cell: 0, color: "any" };
  return withGame({ ...round, faces }, { board, robots: placed(board, robots), goal });
}

/** Adds or removes the diagonals of the D faces, and keeps any other edit. */
export function withPrintedDiagonals(round: Round, isOn: boolean): Round {
  const { game, faces } = round;
  if (faces === undefined) return round;
  const printed = printedBoard(faces, true).board.diagonals;
  const others = [...game.board.diagonals].filter(([cell]) => !printed.has(cell));
  const board = { ...game.board, diagonals: new Map([...others, ...(isOn ? printed : [])]) };
  return withGame(round, { board, robots: placed(board, game.robots) });
}

/** The cell of another board that has the same column and row, or -1. */
function sameCell(from: Board, cell: Cell, to: Pick<Board, "width" | "height">): Cell {
  const [x, y] = pointOf(from, cell);
  return x < to.width && y < to.height ? y * to.width + x : -1;
}

/** An empty board. */
export function withSize(round: Round, width: number, height: number): Round {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new Error("A board's width and height are whole numbers from 1.");
  }
  checkSize(width, height);
  const { game } = round;
  const board = enclose(width, height, new Uint8Array(width * height));
  const robots = game.robots.map(({ color, cell }) => ({ color, cell: sameCell(game.board, cell, board) }));
  const goalCell = sameCell(game.board, game.goal.cell, board);
  const goal = { ...game.goal, cell: goalCell < 0 ? width * height - 1 : goalCell };
  return withGame({ ...round, faces: undefined }, { board, robots: placed(board, robots), goal });
}

export function withRobotCount(round: Round, count: number): Round {
  const { board, robots: old, goal } = round.game;
  const absent = COLORS.filter((color) => !hasRobotFor(round.game, color)).map((color) => ({ color, cell: -1 }));
  const robots = placed(board, [...old, ...absent].slice(0, count));
  const color = hasRobotFor({ ...round.game, robots }, goal.color) ? goal.color : robots[0].color;
  return withGame(round, { robots, goal: { ...goal, color } });
}

/** A robot that is there already changes places with it. */
export function withRobotAt(round: Round, color: Color, cell: Cell): Round {
  const { board, robots } = round.game;
  if (!isFloor(board, cell)) throw new Error("A robot cannot stand there.");
  const from = robots.find((robot) => robot.color === color)?.cell ?? cell;
  const cellOf = (robot: Robot): Cell => (robot.color === color ? cell : robot.cell === cell ? from : robot.cell);
  return withGame(round, { robots: robots.map((robot) => ({ color: robot.color, cell: cellOf(robot) })) });
}

/** A printed goal brings its own colour. */
export function withGoalAt(round: Round, cell: Cell): Round {
  const { game, faces } = round;
  if ((faces && CENTER.includes(cell)) || game.board.diagonals.has(cell)) throw new Error("No robot can stop there.");
  const { color } = printedGoals(round).find((goal) => goal.cell === cell) ?? game.goal;
  if (!hasRobotFor(game, color)) throw new Error(`That goal is for the ${color} robot, and there is none.`);
  return withGame(round, { goal: { cell, color } });
}

export function withWallToggled(round: Round, cell: Cell, side: Side): Round {
  const { board } = round.game;
  const [x, y] = pointOf(board, cell);
  const isBorder = { [UP]: y === 0, [RIGHT]: x === board.width - 1, [DOWN]: y === board.height - 1, [LEFT]: x === 0 };
  if (isBorder[side]) throw new Error("The border is always a wall.");
  const walls = board.walls.slice();
  walls[cell] ^= 1 << side;
  walls[cell + stride(board, side)] ^= 1 << facing(side);
  return withGame(round, { board: { ...board, walls } });
}

/** From none to `/`, to `\`, and to none again. */
export function withDiagonalCycled(round: Round, cell: Cell, color: Color): Round {
  const { board, robots, goal } = round.game;
  if (goal.cell === cell || robots.some((robot) => robot.cell === cell)) throw new Error("That cell is taken.");
  const diagonals = new Map<Cell, Diagonal>(board.diagonals);
  const old = diagonals.get(cell);
  if (old?.slant === "\\" && old.color === color) diagonals.delete(cell);
  else diagonals.set(cell, { slant: old?.color === color ? "\\" : "/", color });
  return withGame(round, { board: { ...board, diagonals } });
}

/** The robots stay where they ended, and another printed goal is drawn if there is one. */
export function nextRound(round: Round, lineup: Lineup, random: Random): Round {
  const { game } = round;
  const isOpen = ({ cell, color }: Game["goal"]): boolean =>
    cell !== game.goal.cell && isFloor(game.board, cell) && hasRobotFor(game, color);
  const goals = printedGoals(round).filter(isOpen);
  const robots = lineup.map(({ color, cell }) => ({ color, cell }));
  return withGame(round, { robots, goal: goals.length > 0 ? random.pick(goals) : game.goal });
}
