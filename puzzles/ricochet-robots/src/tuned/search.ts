// A* that keeps no open list. Each pass has a limit on the length of a solution, one more than the pass before, and
// keeps just the states whose depth and lower bound add up to no more. A move to any other state is not stored: it
// stays pending, as one bit of its parent, for a later pass to try again.
//
// No move lowers a bound by more than one, so a state first fits the limit by way of a shortest path to it. Two things
// follow. A state is never reopened, and a pass may take its nodes in any order, on any number of threads. It takes the
// deepest first, which brings the last pass to a solution early. A stronger bound may join between any two passes,
// because all that it admits at a greater depth than need be, the weaker one has admitted already.

import { type Context, LimitError, type Outcome } from "@switchback/puzzle";
import type { Game, Move } from "../game.ts";
import { MAX_MOVES } from "../limits.ts";
import type { Solver } from "../plan.ts";
import { cellOf, tokenOf } from "../token.ts";
import { duoLevels, loneLevels } from "./backwards.ts";
import { type Course, courseOf } from "./course.ts";
import { trioWork } from "./jobs.ts";
import { Memory } from "./memory.ts";
import { allocateNodes, NO_NODE, type Node, Nodes, WORDS_PER_NODE } from "./nodes.ts";
import { pairTable } from "./pair-table.ts";
import { allMoves, OUT_OF_ROOM, Pass, type PassJob } from "./pass.ts";
import { movesThrough, startTokens, statesTo } from "./route.ts";
import { soloTable } from "./solo-table.ts";
import { hopefulTeams, layOutTable, planeCount, type Table, tableWords } from "./table.ts";
import { workAlone, workTogether } from "./teamwork.ts";
import type { TrioJob } from "./trio-table.ts";

/** When a costly table is built: once the search has kept so many nodes for each word of the table. */
export interface Upgrade {
  readonly helpers: 1 | 2;
  readonly depth: number;
  readonly nodesPerWord: number;
}

/** None of these changes an answer, only the time that it takes. */
export interface Tuning {
  /** Each at least as strong as the one before, as far as its depth goes. */
  readonly upgrades: readonly Upgrade[];
  /** Room for nodes at the start: a power of two. */
  readonly firstCapacity: number;
  /** Other threads are asked to help once there is room for this many nodes. */
  readonly sharedCapacity: number;
  readonly chunkSize: number;
}

/** A pass seldom multiplies the nodes by more than this. One that runs out of room is begun again with more. */
const EXPECTED_GROWTH = 3;

/** A node's number must leave some bits of its slot for the hash. */
const MAX_CAPACITY = 2 ** 28;

export function tuned(tuning: Tuning): Solver {
  return (game, context) => solve(game, context, tuning);
}

function solve(game: Game, context: Context, tuning: Tuning): Outcome<Move[]> {
  const start = startTokens(game);
  const course = courseOf(game);
  if (start.subarray(0, course.finisherCount).includes(tokenOf(course.goal, 0))) {
    context.report({ states: 1, depth: 0 });
    return { answer: 0, solution: () => [] };
  }
  const memory = new Memory(context.memoryLimit);
  try {
    const states = new Search(course, context, tuning, memory).run(start);
    return states && { answer: states.length + 1, solution: () => movesThrough(game, states) };
  } finally {
    memory.release();
  }
}

class Search {
  private readonly course: Course;
  private readonly context: Context;
  private readonly tuning: Tuning;
  private readonly memory: Memory;
  private readonly tables: Table[];
  private nodes: Nodes;
  private upgradesDone = 0;
  /** No solution is shorter than this. */
  private limit = 1;

  constructor(course: Course, context: Context, tuning: Tuning, memory: Memory) {
    this.course = course;
    this.context = context;
    this.tuning = tuning;
    this.memory = memory;
    this.tables = [soloTable(course)];
    this.nodes = this.allocate(tuning.firstCapacity);
  }

  /** The states of a shortest solution, but for its first and last. */
  run(start: Int32Array): Int32Array[] | undefined {
    this.nodes.reserve();
    this.nodes.add(start, 0, NO_NODE, allMoves(this.course));
    const [solo] = this.tables;
    const cells = start.map(cellOf);
    while (this.limit <= solo.depth && hopefulTeams(solo, solo.allTeams, cells, this.limit) === 0) this.limit++;
    const isWalledOff = hopefulTeams(solo, solo.allTeams, cells, this.limit) === 0;
    const last = isWalledOff ? NO_NODE : this.deepen();
    this.report();
    return last === NO_NODE ? undefined : statesTo(this.nodes, last);
  }

  /** Runs passes until one finds a node that is a move from the goal, or no move is left to try. */
  private deepen(): Node {
    while (this.limit <= MAX_MOVES) {
      this.upgrade();
      if (this.nodes.end * EXPECTED_GROWTH > this.nodes.arrays.capacity) this.grow();
      const agendaLength = this.nodes.drawUpAgenda(this.limit);
      if (agendaLength === 0) return NO_NODE;
      const verdict = this.runPass(agendaLength);
      if (verdict > 0) return verdict;
      if (verdict !== OUT_OF_ROOM) this.limit++;
      else if (!this.grow()) throw this.stopped("memory", `${this.nodes.end - 1} states fill the memory allowed`);
    }
    throw this.stopped("size", `the search looks no further than ${MAX_MOVES} moves`);
  }

  private runPass(agendaLength: number): number {
    const { course, tables, limit, nodes } = this;
    const { chunkSize } = this.tuning;
    const job: PassJob = { kind: "pass", course, tables, arrays: nodes.arrays, agendaLength, chunkSize, limit };
    const pass = new Pass(job, nodes);
    const work = (chunk: number): number => {
      if (chunk % 16 === 15) this.report();
      return pass.runChunk(chunk);
    };
    const chunks = Math.ceil(agendaLength / chunkSize);
    return nodes.arrays.isShared ? workTogether(this.context, job, chunks, work) : workAlone(chunks, work);
  }

  /** Builds the next table when the search has cost about as much as the table will. */
  private upgrade(): void {
    const { course, memory } = this;
    if (this.upgradesDone === this.tuning.upgrades.length) return;
    const { helpers, depth, nodesPerWord } = this.tuning.upgrades[this.upgradesDone];
    const words = tableWords(course, helpers, depth);
    if (this.nodes.end < words * nodesPerWord) return;
    this.upgradesDone++;
    if (helpers >= course.robotCount || words > memory.wordsLeft / 2) return;
    const isShared = helpers === 2 && this.nodes.arrays.isShared;
    const bits = memory.allocate(words, isShared);
    this.tables.unshift(helpers === 1 ? pairTable(course, depth, bits) : this.trioTable(depth, bits, isShared));
  }

  private trioTable(depth: number, bits: Int32Array, isShared: boolean): Table {
    const { course } = this;
    const table = layOutTable(course, 2, depth, bits);
    const alone = loneLevels(course, "at walls");
    const job: TrioJob = { kind: "trio table", course, alone, duos: duoLevels(course, alone, depth), table };
    if (isShared) workTogether(this.context, job, planeCount(course), trioWork(job));
    else workAlone(planeCount(course), trioWork(job));
    return table;
  }

  /** Moves the nodes to larger arrays, if the memory limit allows any. */
  private grow(): boolean {
    const smaller = this.nodes;
    const capacity = [4, 2]
      .map((factor) => factor * smaller.arrays.capacity)
      .find((size) => size <= MAX_CAPACITY && size * WORDS_PER_NODE < this.memory.wordsLeft);
    if (capacity === undefined) return false;
    this.nodes = this.allocate(capacity);
    this.nodes.adopt(smaller);
    return true;
  }

  private allocate(capacity: number): Nodes {
    const isShared = this.context.threads > 1 && capacity >= this.tuning.sharedCapacity;
    return new Nodes(allocateNodes(this.memory, capacity, isShared));
  }

  private report(): void {
    this.context.report({ states: this.nodes.end - 1, depth: this.limit });
  }

  private stopped(limit: "memory" | "size", cause: string): LimitError {
    this.report();
    return new LimitError(limit, `${cause}; any solution takes at least ${this.limit} moves`);
  }
}
