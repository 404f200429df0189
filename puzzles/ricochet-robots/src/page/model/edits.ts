// The actions that change the set-up of this board. Each begins the round again, or after a win the next round.

import { CENTER, printedBoard } from "../../formats/tiles.ts";
import { type Cell, COLORS, type Color, facing, hasWall, type Robot, type Side, stride } from "../../rules/game.ts";
import { emptyBoard, isFloor, placed } from "./placing.ts";
import { type Change, hasRobotFor, printedGoals, type State, withGame, withGoal } from "./state.ts";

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

/** A robot that comes back stands where it stood, and has its goal again. */
export function setRobotCount(state: State, count: number): Change {
  const { game } = state;
  const known = [...game.robots, ...state.removed];
  const unknown = COLORS.filter((color) => !hasRobotFor({ robots: known }, color)).map((color) => ({ color }));
  const robots = placed(game.board, [...known, ...unknown].slice(0, count));
  const printed = printedGoals(state).find(({ cell, color }) => cell === game.goal.cell && !hasRobotFor(game, color));
  const owner = state.goalOwner ?? printed?.color ?? game.goal.color;
  const color = [owner, game.goal.color].find((each) => hasRobotFor({ robots }, each)) ?? robots[0].color;
  const goalOwner = owner === color || owner === "any" ? undefined : owner;
  return {
    ...withGame(state, { robots, goal: { ...game.goal, color } }),
    removed: known.slice(count),
    goalOwner,
    remark:
      goalOwner && !state.needsGoal ? `The goal is for ${color} until the ${goalOwner} robot comes back.` : undefined,
  };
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

/** A printed goal brings its own colour. */
export function placeGoal(state: State, cell: Cell): State {
  const { game, faces } = state;
  if ((faces && CENTER.includes(cell)) || game.board.diagonals.has(cell)) throw new Error("No robot can stop there.");
  const { color } = printedGoals(state).find((goal) => goal.cell === cell) ?? game.goal;
  return withGoal(setGoalColor(state, color), { cell, color });
}

export function setGoalColor(state: State, color: Color | "any"): State {
  if (!hasRobotFor(state.game, color)) throw new Error(`That goal is for the ${color} robot, and there is none.`);
  return withGame({ ...state, goalOwner: undefined }, { goal: { ...state.game.goal, color } });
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
