// The inner loop: from a node to the records of those children that may still reach the goal within the limit.

import { lowestBit } from "@switchback/bitset";
import { type Cell, facing, type Side } from "../../rules/game.ts";
import { historyAfter, isRebound, mustTurn } from "../../rules/history.ts";
import { cellOf, historyOf, type Token, tokenOf } from "../../rules/token.ts";
import type { SearchConfig } from "../board/config.ts";
import { findEnds, isOutOfOrder, slideOf } from "../board/slides.ts";
import { strongestFor, type Table, teamsWithinBound } from "../bounds/table.ts";
import {
  allMoves,
  depthAt,
  LAST_SLIDE,
  type Node,
  PARENT,
  PENDING,
  pendingMoves,
  RECORD,
  readState,
  stampFor,
  writeState,
} from "../storage/record.ts";
import { replaceToken, TOKENS } from "../storage/state.ts";

/** Children are gathered until there are this many, so that their look-ups can overlap. */
const BATCH_SIZE = 64;

export class Expander {
  /** The records of children that are yet to be looked up, as far as `batchEnd`. */
  readonly batch = new Int32Array(RECORD * (BATCH_SIZE + 4 * TOKENS));
  batchEnd = 0;
  readonly #config: SearchConfig;
  // The node in hand, one of its children, and where one of its robots stops towards each side.
  readonly #state = new Int32Array(TOKENS);
  readonly #cells = new Int32Array(TOKENS);
  readonly #child = new Int32Array(TOKENS);
  readonly #ends = new Int32Array(4);

  constructor(config: SearchConfig) {
    this.#config = config;
  }

  get isBatchFull(): boolean {
    return this.batchEnd >= RECORD * BATCH_SIZE;
  }

  /** Tries a node's pending moves. Those that the bound prunes stay pending. True if one of them finishes. */
  expand(records: Int32Array, node: Node, limit: number, tables: readonly Table[]): boolean {
    const config = this.#config;
    const state = this.#state;
    const cells = this.#cells;
    const ends = this.#ends;
    const at = RECORD * node;
    const depth = depthAt(records, at);
    const movesLeft = limit - depth - 1;
    if (movesLeft < 0) return false;
    readState(records, at, state);
    for (let robot = 0; robot < TOKENS; robot++) cells[robot] = cellOf(state[robot]);

    // Only a team that is within the bound now can be so after a move, and most often there is just one.
    const table = strongestFor(tables, movesLeft);
    const { allTeams } = table;
    const teams = movesLeft < table.depth ? teamsWithinBound(table, allTeams, cells, movesLeft + 1) : allTeams;
    const teamsWithSlack = teamsWithinBound(table, teams, cells, movesLeft);

    let pending = pendingMoves(records[at + PENDING]);
    for (let robot = 0; robot < config.robotCount; robot++) {
      const sides = (pending >> (4 * robot)) & 0b1111;
      const ownTeams = teams & table.teamsWith[robot];
      const anyMoveFits = (teamsWithSlack & ~ownTeams) !== 0;
      if (sides === 0 || (ownTeams === 0 && !anyMoveFits)) continue;

      const from = cells[robot];
      findEnds(config, cells, robot, ends);
      for (let rest = sides; rest !== 0; rest &= rest - 1) {
        const side = lowestBit(rest);
        const to = ends[side];
        const isAllowed = to !== from && !isRebound(historyOf(state[robot]), side);
        if (isAllowed && !isOutOfOrder(config, from, to, side, records[at + LAST_SLIDE])) {
          cells[robot] = to;
          if (!anyMoveFits && teamsWithinBound(table, ownTeams, cells, movesLeft) === 0) continue;
          if (to !== config.goal || robot >= config.finisherCount) this.#addChild(node, depth + 1, robot, side, to);
          else if (!mustTurn(historyAfter(historyOf(state[robot]), side, config.noRebounds))) return true;
        }
        pending ^= 1 << (4 * robot + side);
      }
      cells[robot] = from;
    }
    records[at + PENDING] = pending | stampFor(limit);
    return false;
  }

  #addChild(parent: Node, depth: number, robot: number, side: Side, to: Cell): void {
    const { batch, batchEnd } = this;
    const config = this.#config;
    const state = this.#state;
    const child = this.#child;
    const token = state[robot];
    for (let each = 0; each < TOKENS; each++) child[each] = state[each];
    const place = replaceToken(
      config,
      child,
      robot,
      tokenOf(to, historyAfter(historyOf(token), side, config.noRebounds)),
    );
    writeState(batch, batchEnd, child, depth);
    batch[batchEnd + PARENT] = parent;
    batch[batchEnd + LAST_SLIDE] = slideOf(cellOf(token), to, 4 * robot + side);
    batch[batchEnd + PENDING] = allMoves(config.robotCount) ^ (uselessSides(config, token, side, to) << (4 * place));
    this.batchEnd = batchEnd + RECORD;
  }
}

/** The sides that a robot need not try straight after a slide, one bit each. */
function uselessSides({ board, hasDiagonals }: SearchConfig, before: Token, side: Side, to: Cell): number {
  // Going straight back ends where the opposite move would have, and later. Only the turning rule has a use for it.
  const skipsAxis = !hasDiagonals && !mustTurn(historyOf(before));
  return board.walls[to] | (skipsAxis ? (1 << side) | (1 << facing(side)) : 0);
}
