// The actions that bring another board, and so begin a new game.

import { normalise, seededRandom } from "@switchback/puzzle";
import { looksLikeDrawing } from "../../formats/drawing.ts";
import { looksLikeLink } from "../../formats/link.ts";
import { parseGame } from "../../formats/parse.ts";
import { checkSize } from "../../formats/setup.ts";
import { splitPositions } from "../../formats/split.ts";
import { cornerOf, facesOf, printedBoard } from "../../formats/tiles.ts";
import { dealOne } from "../../generate.ts";
import { type Board, type Cell, enclose, type Game, pointOf, type Robot } from "../../rules/game.ts";
import { parseLink } from "./link.ts";
import { emptyBoard, placed } from "./placing.ts";
import { type Change, hasRobotFor, newGame, type State } from "./state.ts";
import { parseTiles } from "./text.ts";

export function deal(state: State, seed: number): State {
  return read(state, dealOne(seededRandom(seed), state.withDiagonals, state.game.robots.length));
}

/** The first position of any text that the command reads. A fault's message has its line. */
export function load(state: State, pasted: string): Change {
  const { text, firstLine } = normalise(pasted.replace(/^\ufeff+/gm, ""), true);
  const [position, ...others] = splitPositions(text);
  try {
    const remark = others.length > 0 ? `This is the first of ${others.length + 1} positions.` : undefined;
    return { ...read(state, position.text), remark };
  } catch (error) {
    const { message, line = 1 } = error as Error & { line?: number };
    throw new Error(`Line ${firstLine + position.line + line - 2}: ${message}`);
  }
}

/** Where a format has no place for the rules, they stay as they are. */
function read(state: State, text: string): State {
  if (looksLikeLink(text)) return parseLink(text);
  const game = parseGame(text);
  const isJson = text.trimStart().startsWith("{");
  const { mustRicochet, noRebounds } = isJson || looksLikeDrawing(text) ? game : state.game;
  const faces = facesOf(game.board) ?? (isJson ? parseTiles(JSON.parse(text).tiles, game.board) : undefined);
  return newGame({ ...game, mustRicochet, noRebounds }, faces, state.withDiagonals);
}

export function blank({ game, withDiagonals }: State, width: number, height: number): State {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new Error("A board's width and height are whole numbers from 1.");
  }
  checkSize(width, height);
  const board = emptyBoard(width, height);
  const goal = { ...game.goal, cell: sameCell(game.board, game.goal.cell, board) ?? width * height - 1 };
  return newGame({ ...game, board, robots: carried(game, board), goal }, undefined, withDiagonals);
}

/** Lays a face in each corner that has a pick. The other corners stay, with any edits. */
export function layTiles(state: State, picks: readonly (number | undefined)[]): State {
  const { game, faces: oldFaces, withDiagonals } = state;
  const faces = [0, 1, 2, 3].map((corner) => picks[corner] ?? oldFaces?.[corner] ?? corner);
  const stays = (cell: Cell): boolean => oldFaces !== undefined && picks[cornerOf(cell)] === undefined;
  const { board: printed, goals } = printedBoard(faces, withDiagonals);
  const unedited = printedBoard(oldFaces ?? []).board.walls;
  const walls = printed.walls.map((sides, cell) =>
    stays(cell) ? sides ^ game.board.walls[cell] ^ unedited[cell] : sides,
  );
  const diagonals = [
    ...[...game.board.diagonals].filter(([cell]) => stays(cell)),
    ...[...printed.diagonals].filter(([cell]) => !stays(cell)),
  ];
  const board = enclose(printed.width, printed.height, walls, new Map(diagonals));

  const playable = goals.filter(({ cell, color }) => !stays(cell) && hasRobotFor(game, color));
  const [first = game.goal] = playable;
  const goal = stays(game.goal.cell) ? game.goal : (playable.find(({ cell }) => cell === game.goal.cell) ?? first);
  const laid = newGame({ ...game, board, robots: carried(game, board), goal }, faces, withDiagonals);
  const { goalOwner, needsGoal } = state;
  return { ...laid, removed: oldFaces ? state.removed : [], ...(stays(game.goal.cell) && { goalOwner, needsGoal }) };
}

function carried({ board: from, robots }: Game, to: Board): Robot[] {
  const wishes = robots.map(({ color, cell }) => ({ color, cell: sameCell(from, cell, to) }));
  return placed(to, wishes);
}

/** The cell of another board that has the same column and row. */
function sameCell(from: Board, cell: Cell, to: Board): Cell | undefined {
  const [x, y] = pointOf(from, cell);
  return x < to.width && y < to.height ? y * to.width + x : undefined;
}
