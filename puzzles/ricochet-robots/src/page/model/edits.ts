// The actions that change the set-up of this board. Each begins the round again.

import { CENTER, printedBoard } from "../../formats/tiles.ts";
import { type Cell, COLORS, type Color, facing, hasWall, type Robot, type Side, stride } from "../../rules/game.ts";
import { emptyBoard, isFloor, placed } from "./placing.ts";
import { hasRobotFor, printedGoals, type State, withGame } from "./state.ts";

export const setRule = (state: State, rule: "mustRicochet" | "noRebounds", isOn: boolean): State =>
  withGame(state, { [rule]: isOn });

/** Adds or removes the diagonals of the D faces, and keeps any other edit. */
export function setDiagonals(state: State, withDiagonals: boolean): State {
  const { game, faces = [] } = state;
  const printed = printedBoard(faces, true).board.diagonals;
  if (printed.size === 0) return { ...state, withDiagonals };
  const others = [...game.board.diagonals].filter(([cell]) => !printed.has(cell));
  const board = { ...game.board, diagonals: new Map([...others, ...(withDiagonals ? printed : [])]) };
  return withGame(state, { board, robots: placed(board, game.robots) });
}

/** A robot that comes back stands where it stood, and has its printed goal again. */
export function setRobotCount(state: State, count: number): State {
  const { game } = state;
  const known = [...game.robots, ...state.removed];
  const unknown = COLORS.filter((color) => !hasRobotFor({ robots: known }, color)).map((color) => ({ color }));
  const robots = placed(game.board, [...known, ...unknown].slice(0, count));
  const printed = printedGoals(state).find(({ cell, color }) => cell === game.goal.cell && !hasRobotFor(game, color));
  const color = [printed?.color, game.goal.color].find((each) => each && hasRobotFor({ robots }, each));
  const goal = { ...game.goal, color: color ?? robots[0].color };
  return { ...withGame(state, { robots, goal }), removed: known.slice(count) };
}

/** A robot that is there already changes places with it. */
export function placeRobot(state: State, color: Color, cell: Cell): State {
  const { board, robots } = state.game;
  const from = robots.find((robot) => robot.color === color)?.cell;
  if (from === undefined) throw new Error(`There is no ${color} robot.`);
  if (!isFloor(board, cell)) throw new Error("A robot cannot stand there.");
  const cellOf = (robot: Robot): Cell => (robot.color === color ? cell : robot.cell === cell ? from : robot.cell);
  return withGame(state, { robots: robots.map((robot) => ({ color: robot.color, cell: cellOf(robot) })) });
}

/** Without a colour, a printed goal brings its own. */
export function placeGoal(state: State, cell: Cell, wanted?: Color | "any"): State {
  const { game, faces } = state;
  if ((faces && CENTER.includes(cell)) || game.board.diagonals.has(cell)) throw new Error("No robot can stop there.");
  const color = wanted ?? (printedGoals(state).find((goal) => goal.cell === cell) ?? game.goal).color;
  if (!hasRobotFor(game, color)) throw new Error(`That goal is for the ${color} robot, and there is none.`);
  return withGame(state, { goal: { cell, color } });
}

export function toggleWall(state: State, cell: Cell, side: Side): State {
  const { board } = state.game;
  if (hasWall(emptyBoard(board.width, board.height), cell, side)) throw new Error("The border is always a wall.");
  const walls = board.walls.slice();
  walls[cell] ^= 1 << side;
  walls[cell + stride(board, side)] ^= 1 << facing(side);
  return withGame(state, { board: { ...board, walls } });
}

/** From none to `/`, to `\`, and to none again. */
export function cycleDiagonal(state: State, cell: Cell, color: Color): State {
  const { board, robots, goal } = state.game;
  if (goal.cell === cell || robots.some((robot) => robot.cell === cell)) throw new Error("That cell is taken.");
  const diagonals = new Map(board.diagonals);
  const old = diagonals.get(cell);
  if (old?.slant === "\\" && old.color === color) diagonals.delete(cell);
  else diagonals.set(cell, { slant: old?.color === color ? "\\" : "/", color });
  return withGame(state, { board: { ...board, diagonals } });
}
