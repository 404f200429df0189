// What the page shows, and how it is written as text: for the link, and for `pnpm solve`.

import { DIRECTIONS } from "@switchback/grid";
import { normalise } from "@switchback/puzzle";
import { formatGameId, gameIdsOn } from "../formats/game-id.ts";
import { formatJson } from "../formats/json.ts";
import { robotColorOf, robotLetter } from "../formats/letters.ts";
import { parseGame } from "../formats/parse.ts";
import { splitPositions } from "../formats/split.ts";
import { printedBoard } from "../formats/tiles.ts";
import type { Game, Move } from "../rules/game.ts";
import { type Lineup, playAll, startLineup } from "../rules/moves.ts";

export interface Round {
  readonly game: Game;
  /** The tile faces that the board was laid from, whose printed goals can be tapped. */
  readonly faces: readonly number[] | undefined;
  /** The player's own moves so far. */
  readonly moves: readonly Move[];
}

const LINK_VERSION = "1";

export const printedGoals = ({ faces }: Round): readonly Game["goal"][] => (faces ? printedBoard(faces).goals : []);

export const lineupAfter = (game: Game, moves: readonly Move[]): Lineup =>
  playAll(game, moves).at(-1)?.lineup ?? startLineup(game);

/** The first position of a text in any format that the command reads. A fault's message has its line. */
export function readRound(pasted: string, withDiagonals: boolean): Round {
  const { text, firstLine } = normalise(pasted.replace(/^\ufeff/, ""), true);
  const [position] = splitPositions(text);
  try {
    const game = parseGame(position.text, { diagonals: withDiagonals });
    const isGameId = !position.text.includes("\n") && !position.text.startsWith("{");
    return { game, faces: facesOf(isGameId ? gameIdsOn(position.text)[0]?.trim().slice(0, 4) : undefined), moves: [] };
  } catch (error) {
    const { message, line = 1 } = error as Error & { line?: number };
    throw new Error(`Line ${firstLine + position.line + line - 2}: ${message}`);
  }
}

function facesOf(digits: string | null | undefined): number[] | undefined {
  return digits && /^[\da-f]{4}$/i.test(digits) ? Array.from(digits, (digit) => Number.parseInt(digit, 16)) : undefined;
}

/** A game ID where one says everything, and JSON otherwise. */
export function positionText({ game, faces }: Round): string {
  const json = formatJson(game);
  if (faces === undefined) return json;
  const id = formatGameId(
    faces,
    game.robots.map(({ cell }) => cell),
    game.goal,
    game.board.diagonals.size > 0,
  );
  try {
    return formatJson(parseGame(id)) === json ? id : json;
  } catch {
    return json;
  }
}

/** The part of the link after its `#`. A move is its robot's letter and its direction's first letter. */
export function formatLink(round: Round): string {
  const { game, faces, moves } = round;
  const fields = {
    v: LINK_VERSION,
    position: positionText({ ...round, game: { ...game, mustRicochet: false, noRebounds: false } }),
    tiles: faces?.map((face) => face.toString(16)).join(""),
    mustRicochet: game.mustRicochet && "1",
    noRebounds: game.noRebounds && "1",
    moves: moves.map(({ robot, direction }) => robotLetter(robot) + direction[0]).join(""),
  };
  return String(new URLSearchParams(Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []))));
}

export function parseLink(fragment: string): Round {
  const fields = new URLSearchParams(fragment);
  const version = fields.get("v");
  if (version === null) throw new Error("it has no format version");
  if (version !== LINK_VERSION)
    throw new Error(`it has format version ${version}, and this page reads ${LINK_VERSION}`);
  const rules = { mustRicochet: fields.has("mustRicochet"), noRebounds: fields.has("noRebounds") };
  const game = { ...readRound(fields.get("position") ?? "", false).game, ...rules };
  const moves = (fields.get("moves")?.match(/..?/g) ?? []).map(([letter, initial]): Move => {
    const robot = game.robots.find(({ color }) => color === robotColorOf(letter))?.color;
    const direction = DIRECTIONS.find((each) => each[0] === initial);
    if (robot === undefined || direction === undefined) throw new Error("its moves are damaged");
    return { robot, direction };
  });
  playAll(game, moves);
  const faces = facesOf(fields.get("tiles"));
  return { game, faces: game.board.width === 16 && game.board.height === 16 ? faces : undefined, moves };
}
