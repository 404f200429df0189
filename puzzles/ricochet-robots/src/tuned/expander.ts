// The inner loop: from a node to the records of those children that may still reach the goal within the limit.

import { lowestBit } from "@switchback/bitset";
import type { Cell, Side } from "../game.ts";
import { axisOf } from "../rules.ts";
import { cellOf, owedBy, type Token, tokenOf } from "../token.ts";
import type { Course } from "./course.ts";
import {
  allMoves,
  depthAt,
  LAST_SLIDE,
  type Node,
  PARENT,
  PENDING,
  RECORD,
  readTokens,
  slideOf,
  stampFor,
  TOKENS,
  withoutStamp,
  writeTokens,
} from "./record.ts";
import { findEnds, isOutOfOrder } from "./slides.ts";
import { hopefulTeams, strongestFor, type Table } from "./table.ts";

/** Children are gathered until there are this many, so that their look-ups can overlap. */
const BATCH_SIZE = 64;

/** Up and down, one bit each. Shifted by one, it is right and left. */
const OPPOSITE_SIDES = 0b0101;

export class Expander {
  /** The records of children that are yet to be looked up, as far as `batchEnd`. */
  readonly batch = new Int32Array(RECORD * (BATCH_SIZE + 4 * TOKENS));
  batchEnd = 0;
  private readonly course: Course;
  // The node in hand, one of its children, and where one of its robots stops towards each side.
  private readonly tokens = new Int32Array(TOKENS);
  private readonly cells = new Int32Array(TOKENS);
  private readonly child = new Int32Array(TOKENS);
  private readonly ends = new Int32Array(4);

  constructor(course: Course) {
    this.course = course;
  }

  get isBatchFull(): boolean {
    return this.batchEnd >= RECORD * BATCH_SIZE;
  }

  /** Tries a node's pending moves. Those that the bound turns away stay pending. True if one of them finishes. */
  expand(records: Int32Array, node: Node, limit: number, tables: readonly Table[]): boolean {
    const { course, tokens, cells, ends } = this;
    const at = RECORD * node;
    const depth = depthAt(records, at);
    const movesLeft = limit - depth - 1;
    if (movesLeft < 0) return false;
    readTokens(records, at, tokens);
    for (let robot = 0; robot < TOKENS; robot++) cells[robot] = cellOf(tokens[robot]);

    // Only a team that is hopeful now can be hopeful after a move, and most often there is just one.
    const table = strongestFor(tables, movesLeft);
    const { allTeams } = table;
    const hopeful = movesLeft < table.depth ? hopefulTeams(table, allTeams, cells, movesLeft + 1) : allTeams;
    const withMoveToSpare = hopefulTeams(table, hopeful, cells, movesLeft);

    let pending = withoutStamp(records[at + PENDING]);
    for (let robot = 0; robot < course.robotCount; robot++) {
      const sides = (pending >> (4 * robot)) & 0b1111;
      const ownTeams = hopeful & table.teamsWith[robot];
      const mayWander = (withMoveToSpare & ~ownTeams) !== 0;
      if (sides === 0 || (ownTeams === 0 && !mayWander)) continue;

      const from = cells[robot];
      findEnds(course, cells, from, ends);
      for (let rest = sides; rest !== 0; rest &= rest - 1) {
        const side = lowestBit(rest);
        const to = ends[side];
        if (to !== from && !isOutOfOrder(course, from, to, side, records[at + LAST_SLIDE])) {
          cells[robot] = to;
          if (!mayWander && hopefulTeams(table, ownTeams, cells, movesLeft) === 0) continue;
          const arrives = to === course.goal && robot < course.finisherCount;
          if (!arrives) this.addChild(node, depth + 1, robot, side, to);
          else if ((owedBy(tokens[robot]) & ~axisOf(side)) === 0) return true;
        }
        pending ^= 1 << (4 * robot + side);
      }
      cells[robot] = from;
    }
    records[at + PENDING] = pending | stampFor(limit);
    return false;
  }

  private addChild(parent: Node, depth: number, robot: number, side: Side, to: Cell): void {
    const { course, batch, batchEnd } = this;
    const token = this.tokens[robot];
    const place = this.sortIn(robot, tokenOf(to, owedBy(token) & ~axisOf(side)));
    // Going straight back ends where the opposite move would have, and sooner. Only the turning rule has a use for it.
    const sameAxis = owedBy(token) === 0 ? OPPOSITE_SIDES << (side & 1) : 0;
    const uselessSides = sameAxis | course.board.walls[to];
    writeTokens(batch, batchEnd, this.child, depth);
    batch[batchEnd + PARENT] = parent;
    batch[batchEnd + LAST_SLIDE] = slideOf(cellOf(token), to, 4 * robot + side);
    batch[batchEnd + PENDING] = allMoves(course.robotCount) ^ (uselessSides << (4 * place));
    this.batchEnd = batchEnd + RECORD;
  }

  /** Makes the child, with the moved robot sorted in among those it is interchangeable with. Returns its place. */
  private sortIn(robot: number, moved: Token): number {
    const { tokens, child } = this;
    const { finisherCount, robotCount } = this.course;
    for (let place = 0; place < TOKENS; place++) child[place] = tokens[place];
    const first = robot < finisherCount ? 0 : finisherCount;
    const last = (robot < finisherCount ? finisherCount : robotCount) - 1;
    let place = robot;
    for (; place > first && child[place - 1] > moved; place--) child[place] = child[place - 1];
    for (; place < last && child[place + 1] < moved; place++) child[place] = child[place + 1];
    child[place] = moved;
    return place;
  }
}
