import { type Board, type Cell, finisherCount, type Game, SIDES, stride } from "../game.ts";
import { type Stops, wallStops } from "../stops.ts";

/** What stays fixed during a search, as plain data that can be sent to another thread. */
export interface Course {
  readonly board: Board;
  readonly cellCount: number;
  readonly stops: Stops;
  /** For each side, what one step towards it adds to a cell. */
  readonly strides: readonly number[];
  readonly goal: Cell;
  readonly robotCount: number;
  /** The robots numbered below this may finish: the first alone, or all of them for the wildcard. */
  readonly finisherCount: number;
}

export function courseOf(game: Game, stops: Stops = wallStops(game.board)): Course {
  const { board, robots } = game;
  return {
    board,
    cellCount: board.walls.length,
    stops,
    strides: SIDES.map((side) => stride(board, side)),
    goal: game.goal.cell,
    robotCount: robots.length,
    finisherCount: finisherCount(game),
  };
}
