// The two optional rules depend on a robot's earlier moves. Both look only at the direction in which it sets off:
// being deflected by a diagonal is neither a turn nor a rebound.

import { facing, type Game, mayFinish, type Robot, type Side } from "./game.ts";

/**
 * What the optional rules remember of one robot, in four bits. It is 0 when they forbid nothing.
 *
 *     0 0 h v    it owes the turning rule a horizontal move, a vertical one, both or neither
 *     1 o s s    it may not set off towards side `ss`, and if `o` is set it owes a move across that axis
 */
export type History = number;
export const HISTORY_BITS = 4;

/** A set of axes, one bit each. */
type Axes = number;
const VERTICAL: Axes = 0b01;
const HORIZONTAL: Axes = 0b10;
const BOTH_AXES: Axes = 0b11;

const HAS_BANNED_SIDE = 0b1000;
const OWES_OTHER_AXIS = 0b0100;

const axisOf = (side: Side): Axes => VERTICAL << (side & 1);

/**
 * Without diagonals, a robot that starts outside the goal's row cannot arrive without a vertical move, and likewise
 * for the column. So most robots owe nothing, and the turning rule adds no states.
 */
export function startHistory(game: Game, robot: Robot): History {
  if (!game.mustRicochet || !mayFinish(game, robot.color)) return 0;
  const { width, diagonals } = game.board;
  if (diagonals.size > 0) return BOTH_AXES;
  const sharesRow = Math.floor(robot.cell / width) === Math.floor(game.goal.cell / width);
  const sharesColumn = robot.cell % width === game.goal.cell % width;
  return (sharesRow ? VERTICAL : 0) | (sharesColumn ? HORIZONTAL : 0);
}

/** Every history of this game is below this number. */
export function historyCount({ mustRicochet, noRebounds }: Pick<Game, "mustRicochet" | "noRebounds">): number {
  if (noRebounds) return 1 << HISTORY_BITS;
  return mustRicochet ? BOTH_AXES + 1 : 1;
}

export function historyAfter(history: History, side: Side, noRebounds: boolean): History {
  const owed = owedAxes(history) & ~axisOf(side);
  return noRebounds ? HAS_BANNED_SIDE | (owed === 0 ? 0 : OWES_OTHER_AXIS) | facing(side) : owed;
}

export function isRebound(history: History, side: Side): boolean {
  return (history & ~OWES_OTHER_AXIS) === (HAS_BANNED_SIDE | side);
}

/** Whether the turning rule still keeps this robot from stopping on the goal. */
export function mustTurn(history: History): boolean {
  return owedAxes(history) !== 0;
}

function owedAxes(history: History): Axes {
  if (history < HAS_BANNED_SIDE) return history;
  return history & OWES_OTHER_AXIS ? BOTH_AXES ^ axisOf(history) : 0;
}
