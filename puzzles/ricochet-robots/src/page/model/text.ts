// A position as the text that `pnpm solve` reads. The page adds only the tiles, which the command has no use for.

import { formatGameId } from "../../formats/game-id.ts";
import { formatJson } from "../../formats/json.ts";
import { parseGame } from "../../formats/parse.ts";
import { orUndefined } from "../../formats/setup.ts";
import type { Board, Game } from "../../rules/game.ts";
import type { State } from "./state.ts";

export const formatTiles = (faces: State["faces"]): string | undefined =>
  faces?.map((face) => face.toString(16)).join("");

export function parseTiles(digits: unknown, { width, height }: Board): State["faces"] {
  const fit = typeof digits === "string" && /^[\da-f]{4}$/i.test(digits) && width === 16 && height === 16;
  return fit ? Array.from(digits, (digit) => Number.parseInt(digit, 16)) : undefined;
}

/** The game's ID, if one says all that there is to say of it. */
export function gameIdOf(game: Game, faces: State["faces"]): string | undefined {
  if (faces === undefined) return undefined;
  const starts = game.robots.map(({ cell }) => cell);
  const id = formatGameId(faces, starts, game.goal, game.board.diagonals.size > 0);
  return orUndefined(() => formatJson(parseGame(id))) === formatJson(game) ? id : undefined;
}

export const positionText = ({ game, faces }: State): string =>
  gameIdOf(game, faces) ?? JSON.stringify({ tiles: formatTiles(faces), ...JSON.parse(formatJson(game)) });
