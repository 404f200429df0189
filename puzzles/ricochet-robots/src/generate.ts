import { LimitError, type Random } from "@switchback/puzzle";
import { formatGameId } from "./formats/game-id.ts";
import { CENTER, printedBoard } from "./formats/tiles.ts";
import { COLOR_NAMES, COLORS } from "./rules/game.ts";
import { MAX_DEALT } from "./rules/limits.ts";

const PRINTED_ROBOTS = 4;
const FIRST_D_FACE = 0xc;

/** Games on the printed tiles, as one game ID a line. */
export function deal(random: Random, games = 1, withDiagonals = false): string {
  if (games > MAX_DEALT) throw new LimitError("size", `at most ${MAX_DEALT} games are dealt at once`);
  return Array.from({ length: games }, () => dealOne(random, withDiagonals)).join("\n");
}

/** Without a `robotCount`, it has four robots or five. */
export function dealOne(random: Random, withDiagonals: boolean, robotCount?: number): string {
  const faces = dealFaces(random, withDiagonals);
  const { board, goals } = printedBoard(faces, withDiagonals);
  const robots = robotCount ?? random.between(PRINTED_ROBOTS, COLORS.length);
  const playable = goals.filter(({ color }) => color === "any" || COLOR_NAMES.indexOf(color) < robots);
  const openCells = [...board.walls.keys()].filter((cell) => !CENTER.includes(cell) && !board.diagonals.has(cell));
  return formatGameId(faces, random.shuffled(openCells).slice(0, robots), random.pick(playable), withDiagonals);
}

/** Each of the four tiles once. Only the D faces have diagonals, so a deal shows one at least, or else none. */
function dealFaces(random: Random, withDiagonals: boolean): number[] {
  for (;;) {
    const faces = random.shuffled([0, 1, 2, 3]).map((tile) => tile + 4 * random.below(withDiagonals ? 4 : 3));
    if (!withDiagonals || faces.some((face) => face >= FIRST_D_FACE)) return faces;
  }
}
