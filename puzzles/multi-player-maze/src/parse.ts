import { type ParseContext, ParseError } from "@switchback/puzzle";
import { parseDrawnMaze } from "./formats/drawn.ts";
import { isMap } from "./formats/map.ts";
import { isScenario, type OPTIONS, parseScenario } from "./formats/scenario.ts";
import type { Maze } from "./maze.ts";

/** Reads a drawn maze or a MovingAI scenario, whichever the first line shows the text to be. */
export function parseMaze(text: string, context: ParseContext<unknown, typeof OPTIONS>): Maze {
  const { options } = context;
  if (isScenario(text)) return parseScenario(text, context);
  if (isMap(text)) {
    throw new ParseError("a MovingAI map has no players: solve a .scen file that names it", { line: 1 });
  }
  const maze = parseDrawnMaze(text);
  if (options.agents !== undefined || options.map !== undefined) {
    throw new ParseError("--agents and --map are for .scen files, but this maze is drawn with S and G", { line: 1 });
  }
  return maze;
}
