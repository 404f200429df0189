import { DIRECTIONS } from "@switchback/grid";
import { type Cell, type Game, type Move, mayFinish, type Robot, SIDES } from "../game.ts";
import { axisOf, owedAxes, slide } from "../rules.ts";
import { type Token, tokenOf } from "../token.ts";
import {
  ABSENT,
  allMoves,
  NO_NODE,
  type Node,
  PARENT,
  PENDING,
  RECORD,
  readTokens,
  TOKENS,
  writeTokens,
} from "./record.ts";

/** The record of the start: the robots that may finish, then the others, each group sorted. */
export function startRecord(game: Game): Int32Array {
  const tokens = new Int32Array(TOKENS).fill(ABSENT);
  const rank = (robot: Robot): number => (mayFinish(game, robot.color) ? 0 : 1);
  const robots = game.robots.toSorted((one, other) => rank(one) - rank(other) || one.cell - other.cell);
  tokens.set(robots.map((robot) => tokenOf(robot.cell, owedAxes(game, robot))));
  const record = new Int32Array(RECORD);
  writeTokens(record, 0, tokens, 0);
  record[PENDING] = allMoves(robots.length);
  return record;
}

/** The states that lead from the start to a node, the start left out. */
export function statesTo(records: Int32Array, last: Node): Int32Array[] {
  const states: Int32Array[] = [];
  for (let node = last; records[RECORD * node + PARENT] !== NO_NODE; node = records[RECORD * node + PARENT]) {
    const tokens = new Int32Array(TOKENS);
    readTokens(records, RECORD * node, tokens);
    states.push(tokens);
  }
  return states.reverse();
}

/** States have forgotten their robots' colours. This replays them to find the moves, and adds the one that finishes. */
export function movesThrough(game: Game, states: readonly Int32Array[]): Move[] {
  const robots = game.robots.map((robot) => ({ ...robot, owed: owedAxes(game, robot) }));
  const isTaken = (cell: Cell): boolean => robots.some((robot) => robot.cell === cell);

  function play(isWanted: (robot: Robot, from: Token, to: Token) => boolean): Move {
    for (const robot of robots) {
      for (const side of SIDES) {
        const cell = slide(game.board, robot.cell, side, isTaken);
        const owed = robot.owed & ~axisOf(side);
        if (cell === robot.cell || !isWanted(robot, tokenOf(robot.cell, robot.owed), tokenOf(cell, owed))) continue;
        Object.assign(robot, { cell, owed });
        return { robot: robot.color, direction: DIRECTIONS[side] };
      }
    }
    throw new Error("no move joins two states of the solution");
  }

  const moves = states.map((state) => play((_, from, to) => !state.includes(from) && state.includes(to)));
  return [...moves, play((robot, _, to) => mayFinish(game, robot.color) && to === tokenOf(game.goal.cell, 0))];
}
