// Dijkstra's algorithm without a priority queue. A move is a step, with or without a turn before it. States are
// expanded in order of score, so each kind of move finds its states in order of score too. Two plain queues therefore
// stay sorted, and the next state is at the head of one of them.
//
// A best route turns right round nowhere but at the start, so of a facing only the axis matters. A state is
// `2 * cell + axis`, with the cell of a padded grid, and the axis 0 for east and west or 1 for north and south.

import { type Cell, type PaddedGrid, padGrid } from "@switchback/grid";
import { type Context, Declined, type Outcome } from "@switchback/puzzle";
import { type Maze, STEP_SCORE, TURN_SCORE } from "../maze.ts";

const WALL = "#".charCodeAt(0);
const UNREACHED = 0x7fff_ffff;

interface Scores {
  padded: PaddedGrid;
  /** By state. Those up to the lowest score are final. */
  scores: Int32Array;
  /** The states on the end tile that have the lowest score. */
  finishes: number[];
}

export function scoreByTwoQueues(maze: Maze, context: Context): Outcome<Cell[]> {
  const found = search(maze, context);
  if (found === undefined) return undefined;
  const solution = (): Cell[] => {
    const route: Cell[] = [];
    for (let states = found.finishes; states.length > 0; states = bestPredecessors(found, states[0])) {
      route.push(tileOf(maze, found, states[0]));
    }
    return route.reverse();
  };
  return { answer: found.scores[found.finishes[0]], solution };
}

export function tilesByTwoQueues(maze: Maze, context: Context): Outcome<Cell[]> {
  const found = search(maze, context);
  if (found === undefined) return undefined;
  const states = new Set(found.finishes);
  const tiles = new Set<Cell>();
  for (const state of states) {
    tiles.add(tileOf(maze, found, state));
    for (const earlier of bestPredecessors(found, state)) states.add(earlier);
  }
  return { answer: tiles.size, solution: () => [...tiles] };
}

function search(maze: Maze, { report }: Context): Scores | undefined {
  const padded = padGrid(maze.grid, "#");
  const { codes, stride } = padded;
  const start = padded.cell(...maze.grid.point(maze.start));
  const end = padded.cell(...maze.grid.point(maze.end));
  const scores = new Int32Array(2 * padded.size).fill(UNREACHED);
  // A state joins each queue at most once. One whose score fell while it waited is expanded again, to no effect.
  const straight = new Int32Array(scores.length);
  const turning = new Int32Array(scores.length);
  const offer = (queue: Int32Array, length: number, state: number, score: number): number => {
    if (codes[state >> 1] === WALL || scores[state] <= score) return length;
    scores[state] = score;
    queue[length] = state;
    return length + 1;
  };
  // The reindeer begins with a step east, or with a turn on the spot.
  scores[2 * start] = 0;
  let straightEnd = offer(straight, 0, 2 * (start + 1), STEP_SCORE);
  let turningEnd = offer(turning, 0, 2 * start + 1, TURN_SCORE);

  for (let straightAt = 0, turningAt = 0; straightAt < straightEnd || turningAt < turningEnd; ) {
    const isStraight =
      turningAt === turningEnd ||
      (straightAt < straightEnd && scores[straight[straightAt]] <= scores[turning[turningAt]]);
    const state = isStraight ? straight[straightAt++] : turning[turningAt++];
    const score = scores[state];
    if (state >> 1 === end) {
      report({ states: straightAt + turningAt });
      return { padded, scores, finishes: scores[state ^ 1] === score ? [state, state ^ 1] : [state] };
    }
    if (score >= UNREACHED - 2 * TURN_SCORE) throw new Declined("a score past 2^31");
    const along = state & 1 ? 2 * stride : 2;
    const across = 2 * stride + 2 - along;
    straightEnd = offer(straight, straightEnd, state + along, score + STEP_SCORE);
    straightEnd = offer(straight, straightEnd, state - along, score + STEP_SCORE);
    turningEnd = offer(turning, turningEnd, (state ^ 1) + across, score + TURN_SCORE + STEP_SCORE);
    turningEnd = offer(turning, turningEnd, (state ^ 1) - across, score + TURN_SCORE + STEP_SCORE);
  }
  return undefined;
}

/** The states from which one move gives this one its score. */
function bestPredecessors({ padded, scores }: Scores, state: number): number[] {
  const along = state & 1 ? 2 * padded.stride : 2;
  const states: number[] = [];
  for (let behind = state - along; behind <= state + along; behind += 2 * along) {
    if (scores[behind] + STEP_SCORE === scores[state]) states.push(behind);
    if (scores[behind ^ 1] + TURN_SCORE + STEP_SCORE === scores[state]) states.push(behind ^ 1);
  }
  return states;
}

function tileOf({ grid }: Maze, { padded }: Scores, state: number): Cell {
  return grid.cell(padded.x(state >> 1), padded.y(state >> 1));
}
