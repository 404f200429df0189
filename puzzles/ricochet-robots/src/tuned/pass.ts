// One pass of the search: it follows every pending move after which the goal may still be reached within `limit`.

import { type Cell, DOWN, LEFT, RIGHT, UP } from "../game.ts";
import { axisOf } from "../rules.ts";
import { cellOf, owedBy, type Token, tokenOf } from "../token.ts";
import type { Course } from "./course.ts";
import { NO_NODE, type Node, type NodeArrays, Nodes, TOKENS } from "./nodes.ts";
import { hopefulTeams, lowestBit, type Table } from "./table.ts";

export interface PassJob {
  readonly kind: "pass";
  readonly course: Course;
  /** From the strongest bound to the solo table. */
  readonly tables: readonly Table[];
  readonly arrays: NodeArrays;
  readonly agendaLength: number;
  /** The nodes of the agenda that a thread takes at a time. */
  readonly chunkSize: number;
  readonly limit: number;
}

/** Why a pass stops early: `OUT_OF_ROOM`, or else the node from which one more move finishes. */
export const OUT_OF_ROOM = -1;
const CARRY_ON = 0;

export function allMoves(course: Course): number {
  return (1 << (4 * course.robotCount)) - 1;
}

/** One thread's share of a pass. */
export class Pass {
  private readonly job: PassJob;
  private readonly course: Course;
  private readonly nodes: Nodes;
  /** Nodes that this thread has added and not yet expanded. */
  private readonly stack: Node[] = [];
  // The node in hand, one of its children, and where one of its robots stops on each side.
  private readonly tokens = new Int32Array(TOKENS);
  private readonly cells = new Int32Array(TOKENS);
  private readonly child = new Int32Array(TOKENS);
  private readonly ends = new Int32Array(4);

  constructor(job: PassJob, nodes = new Nodes(job.arrays)) {
    this.job = job;
    this.course = job.course;
    this.nodes = nodes;
  }

  /** Expands a chunk of the agenda and, depth first, all that is new below it. Returns 0, or why to stop. */
  runChunk(chunk: number): number {
    const { arrays, agendaLength, chunkSize } = this.job;
    const end = Math.min((chunk + 1) * chunkSize, agendaLength);
    for (let place = chunk * chunkSize; place < end; place++) this.stack.push(arrays.agenda[place]);
    for (let node = this.stack.pop(); node !== undefined; node = this.stack.pop()) {
      const verdict = this.expand(node);
      if (verdict !== CARRY_ON) return verdict;
    }
    return CARRY_ON;
  }

  private expand(node: Node): number {
    const { nodes, tokens, cells, ends, course } = this;
    const depth = nodes.depth(node);
    const movesLeft = this.job.limit - depth - 1;
    if (movesLeft < 0) return CARRY_ON;
    nodes.readTokens(node, tokens);
    for (let robot = 0; robot < TOKENS; robot++) cells[robot] = cellOf(tokens[robot]);

    // Only a team that is hopeful now can be hopeful after a move, and most often there is just one.
    const table = this.tableFor(movesLeft);
    const hasLayerAbove = movesLeft < table.depth;
    const hopeful = hasLayerAbove ? hopefulTeams(table, table.allTeams, cells, movesLeft + 1) : table.allTeams;
    const withMoveToSpare = hopefulTeams(table, hopeful, cells, movesLeft);

    let pending = nodes.pending(node);
    for (let robot = 0; robot < course.robotCount; robot++) {
      const sides = (pending >> (4 * robot)) & 0xf;
      const ownTeams = hopeful & table.teamsWith[robot];
      const mayIdle = (withMoveToSpare & ~ownTeams) !== 0;
      if (sides === 0 || (ownTeams === 0 && !mayIdle)) continue;

      const from = cells[robot];
      this.findEnds(from);
      for (let rest = sides; rest !== 0; rest &= rest - 1) {
        const side = lowestBit(rest);
        const to = ends[side];
        const owed = owedBy(tokens[robot]) & ~axisOf(side);
        const arrives = to === course.goal && robot < course.finisherCount;
        if (to !== from && !(arrives && owed !== 0)) {
          if (arrives) return node;
          cells[robot] = to;
          if (!mayIdle && hopefulTeams(table, ownTeams, cells, movesLeft) === 0) continue;
          if (!nodes.reserve()) return OUT_OF_ROOM;
          this.keepChild(node, depth + 1, robot, tokenOf(to, owed));
        }
        pending ^= 1 << (4 * robot + side);
      }
      cells[robot] = from;
    }
    nodes.setPending(node, pending);
    return CARRY_ON;
  }

  private tableFor(moves: number): Table {
    const { tables } = this.job;
    let rank = 0;
    while (rank < tables.length - 1 && tables[rank].depth < moves) rank++;
    return tables[rank];
  }

  /** Cuts a robot's four wall stops short at the other robots, with no walk along the way. */
  private findEnds(from: Cell): void {
    const { cells, ends } = this;
    const { stops, robotCount, board } = this.course;
    const top = stops[4 * from + UP];
    let up = top;
    let right = stops[4 * from + RIGHT];
    let down = stops[4 * from + DOWN];
    let left = stops[4 * from + LEFT];
    const leftmost = left;
    for (let robot = 0; robot < robotCount; robot++) {
      const other = cells[robot];
      if (stops[4 * other + LEFT] === leftmost) {
        if (other > from) right = Math.min(right, other - 1);
        else if (other < from) left = Math.max(left, other + 1);
      } else if (stops[4 * other + UP] === top) {
        if (other > from) down = Math.min(down, other - board.width);
        else up = Math.max(up, other + board.width);
      }
    }
    ends[UP] = up;
    ends[RIGHT] = right;
    ends[DOWN] = down;
    ends[LEFT] = left;
  }

  /** Robots with the same part to play are interchangeable, so the moved one is sorted in among its like. */
  private keepChild(parent: Node, depth: number, robot: number, moved: Token): void {
    const { tokens, child, course } = this;
    for (let place = 0; place < TOKENS; place++) child[place] = tokens[place];
    const isFinisher = robot < course.finisherCount;
    const first = isFinisher ? 0 : course.finisherCount;
    const last = (isFinisher ? course.finisherCount : course.robotCount) - 1;
    let place = robot;
    for (; place > first && child[place - 1] > moved; place--) child[place] = child[place - 1];
    for (; place < last && child[place + 1] < moved; place++) child[place] = child[place + 1];
    child[place] = moved;
    const node = this.nodes.add(child, depth, parent, allMoves(course));
    if (node !== NO_NODE) this.stack.push(node);
  }
}
