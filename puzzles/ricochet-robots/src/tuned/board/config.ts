import { type Board, type Cell, type Color, type Game, mayFinish, SIDES, stride } from "../../rules/game.ts";
import { type Stops, wallStops } from "../../rules/stops.ts";
import { bentTracks, closedSides, type Tracks } from "./tracks.ts";

/** What stays fixed during a search, as plain data that can be sent to another thread. */
export interface SearchConfig {
  readonly board: Board;
  readonly cellCount: number;
  readonly goal: Cell;
  readonly mustRicochet: boolean;
  readonly noRebounds: boolean;
  readonly hasDiagonals: boolean;
  /** For each side, what one step towards it adds to a cell. */
  readonly strides: readonly number[];
  readonly closedSides: Uint8Array;
  /** They serve only a board without diagonals. */
  readonly stops: Stops;
  readonly robotCount: number;
  /** The robots numbered below this may finish: the first alone, or all of them for the wildcard. */
  readonly finisherCount: number;
  /** By robot number. Interchangeable robots are numbered in a run, and share the number of their group. */
  readonly colors: readonly Color[];
  readonly groups: readonly number[];
  readonly tracks: readonly Tracks[];
  /** The different tracks of the finishers, and of those that may help one. A bound lets a robot use any of them. */
  readonly finisherTracks: readonly Tracks[];
  readonly helperTracks: readonly Tracks[];
}

export function configFor(game: Game, straight: Tracks): SearchConfig {
  const { board } = game;
  const hasDiagonals = board.diagonals.size > 0;
  const robots = game.robots.map(({ color }) => ({ color, group: groupOf(game, color) }));
  robots.sort((one, other) => one.group - other.group);
  const tracksByGroup: Tracks[] = [];
  const tracks = robots.map(({ color, group }) => {
    tracksByGroup[group] ??= hasDiagonals ? bentTracks(board, straight, color) : straight;
    return tracksByGroup[group];
  });
  const finisherCount = robots.filter(({ color }) => mayFinish(game, color)).length;
  return {
    board,
    cellCount: board.walls.length,
    goal: game.goal.cell,
    mustRicochet: game.mustRicochet,
    noRebounds: game.noRebounds,
    hasDiagonals,
    strides: SIDES.map((side) => stride(board, side)),
    closedSides: closedSides(board),
    stops: wallStops(board),
    robotCount: robots.length,
    finisherCount,
    colors: robots.map(({ color }) => color),
    groups: robots.map(({ group }) => group),
    tracks,
    finisherTracks: withoutRepeats(tracks.slice(0, finisherCount)),
    helperTracks: withoutRepeats(tracks.slice(finisherCount === 1 ? 1 : 0)),
  };
}

/** The finishers come first. A robot that has diagonals of its own colour moves like no other, so it is a group alone. */
function groupOf(game: Game, color: Color): number {
  const firstOfRole = mayFinish(game, color) ? 0 : game.robots.length + 1;
  for (const diagonal of game.board.diagonals.values()) {
    if (diagonal.color === color) return firstOfRole + 1 + game.robots.findIndex((robot) => robot.color === color);
  }
  return firstOfRole;
}

function withoutRepeats(tracks: readonly Tracks[]): Tracks[] {
  return tracks.filter((each, robot) => each !== tracks[robot - 1]);
}
