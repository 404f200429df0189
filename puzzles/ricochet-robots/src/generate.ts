import { LimitError, type Random } from "@switchback/puzzle";
import { formatGameId } from "./formats/game-id.ts";
import { CENTER, printedBoard } from "./formats/tiles.ts";
import { COLORS } from "./game.ts";
import { MAX_DEALT } from "./limits.ts";

const PRINTED_ROBOTS = 4;

/** Games on the printed tiles, as one game ID a line. */
export function deal(random: Random, games = 1): string {
  if (games > MAX_DEALT) throw new LimitError("size", `at most ${MAX_DEALT} games are dealt at once`);
  return Array.from({ length: games }, () => dealOne(random)).join("\n");
}

function dealOne(random: Random): string {
  // Each of the four tiles once, showing its A, B or C face.
  const faces = random.shuffled([0, 1, 2, 3]).map((tile) => tile + 4 * random.below(3));
  const { board, goals } = printedBoard(faces);
  const robots = random.between(PRINTED_ROBOTS, COLORS.length);
  const openCells = [...board.walls.keys()].filter((cell) => !CENTER.includes(cell));
  return formatGameId(faces, random.shuffled(openCells).slice(0, robots), random.pick(goals));
}
