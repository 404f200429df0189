// A* that keeps no open list. Each pass has a limit on the length of a solution, one more than the pass before, and
// keeps just the states whose depth and lower bound add up to no more. A move to any other state is not stored: it
// stays pending, as one bit of its parent, for a later pass to try again.
//
// No move lowers a bound by more than one, so a state first fits the limit by way of a shortest path to it. Two things
// follow. A state is never reopened, and a pass may take its nodes in any order, on any number of threads. It takes the
// deepest first, which brings the last pass to a solution early. A stronger bound may join at any time: the weaker one
// has let in every state that the stronger would have, so the search carries on from the nodes that it has.
//
//   pass.ts, expander.ts, slides.ts    from nodes to their children      record.ts, nodes.ts, memory.ts    storage
//   bounds.ts, table.ts, *-table.ts    the lower bounds                  teamwork.ts, assist.ts            threads

import { type Context, LimitError, type Outcome } from "@switchback/puzzle";
import { type Move, mayFinish } from "../game.ts";
import { MAX_MOVES, MAX_STATES } from "../limits.ts";
import type { Solver } from "../plan.ts";
import { owedAxes } from "../rules.ts";
import { type Levels, loneLevels } from "./backwards.ts";
import { Bounds, type Upgrade } from "./bounds.ts";
import { type Course, courseOf } from "./course.ts";
import { Expander } from "./expander.ts";
import { Memory } from "./memory.ts";
import { allocateNodes, Nodes, WORDS_PER_NODE } from "./nodes.ts";
import { OUT_OF_ROOM, type PassJob, runChunk } from "./pass.ts";
import { relocate } from "./relocation.ts";
import { movesThrough, startRecord, statesTo } from "./route.ts";
import { ALONE, CARRY_ON, type Crew, shareOut } from "./teamwork.ts";

/** None of these changes an answer, only the time that it takes. */
export interface Tuning {
  /** Each at least as strong as those before it, as far as its depth goes. */
  readonly upgrades: readonly Upgrade[];
  /** Room for nodes at the start: a power of two. */
  readonly firstCapacity: number;
  /** Other threads are asked to help once there is room for this many nodes. */
  readonly sharedCapacity: number;
  readonly chunkSize: number;
}

/** Room is quadrupled up to this many nodes, and doubled from there. */
const LARGE_CAPACITY = 2 ** 22;

const CHUNKS_PER_REPORT = 16;

export function tuned(tuning: Tuning): Solver {
  return (wholeGame, context): Outcome<Move[]> => {
    const wholeCourse = courseOf(wholeGame);
    const levels = loneLevels(wholeCourse, "free");
    // A robot that is walled off from the goal can never meet one that is not.
    const robots = wholeGame.robots.filter(({ cell }) => levels.some((level) => level.includes(cell)));
    const game = { ...wholeGame, robots };
    const finishers = robots.filter(({ color }) => mayFinish(game, color));
    context.report({ states: 1, depth: 0 });
    if (finishers.length === 0) return undefined;
    if (finishers.some((robot) => robot.cell === game.goal.cell && owedAxes(game, robot) === 0)) {
      return { answer: 0, solution: () => [] };
    }
    const states = new Search(courseOf(game, wholeCourse.stops), levels, context, tuning).run(startRecord(game));
    return states && { answer: states.length + 1, solution: () => movesThrough(game, states) };
  };
}

class Search {
  private readonly course: Course;
  private readonly context: Context;
  private readonly tuning: Tuning;
  private readonly memory: Memory;
  private readonly bounds: Bounds;
  private readonly expander: Expander;
  private nodes: Nodes;
  /** No solution is shorter than this. */
  private limit = 1;

  constructor(course: Course, freeLevels: Levels, context: Context, tuning: Tuning) {
    this.course = course;
    this.context = context;
    this.tuning = tuning;
    this.memory = new Memory(context.memoryLimit);
    this.bounds = new Bounds(course, freeLevels, tuning.upgrades, this.memory);
    this.expander = new Expander(course);
    this.nodes = this.allocate(tuning.firstCapacity);
  }

  /** The states of a shortest solution, but for its first and last; `undefined` once no move is left to try. */
  run(start: Int32Array): Int32Array[] | undefined {
    this.nodes.reserve();
    this.nodes.add(start, 0);
    while (this.limit <= MAX_MOVES) {
      this.bounds.upgrade(this.nodes.end, this.crew);
      const agendaLength = this.nodes.drawUpAgenda(this.limit);
      if (agendaLength === 0) return undefined;
      const verdict = this.runPass(agendaLength);
      this.report();
      // A pass that runs out of room leaves a move pending, and is taken up again in larger arrays.
      if (verdict === CARRY_ON) this.limit++;
      else if (verdict !== OUT_OF_ROOM) return statesTo(this.nodes.records, verdict);
      else if (!this.grow()) throw this.outOfRoom();
    }
    throw this.stopped("size", `the search looks no further than ${MAX_MOVES} moves`);
  }

  private get crew(): Crew {
    return this.nodes.arrays.isShared ? this.context : ALONE;
  }

  private runPass(agendaLength: number): number {
    const { course, limit, nodes, expander } = this;
    const { chunkSize } = this.tuning;
    const { tables } = this.bounds;
    const job: PassJob = { kind: "pass", course, tables, arrays: nodes.arrays, agendaLength, chunkSize, limit };
    return shareOut(this.crew, job, Math.ceil(agendaLength / chunkSize), (chunk) => {
      if (chunk % CHUNKS_PER_REPORT === CHUNKS_PER_REPORT - 1) this.report();
      return runChunk(job, chunk, nodes, expander);
    });
  }

  /** Moves the nodes to larger arrays, if the limits allow any. */
  private grow(): boolean {
    const smaller = this.nodes;
    const { capacity } = smaller.arrays;
    const fits = (size: number): boolean => size <= MAX_STATES && size * WORDS_PER_NODE < this.memory.wordsLeft;
    const larger = capacity < LARGE_CAPACITY && fits(4 * capacity) ? 4 * capacity : 2 * capacity;
    if (!fits(larger)) return false;
    this.nodes = this.allocate(larger);
    relocate(smaller, this.nodes, this.crew, this.tuning.chunkSize);
    return true;
  }

  private allocate(capacity: number): Nodes {
    const isShared = this.context.threads > 1 && capacity >= this.tuning.sharedCapacity;
    return new Nodes(allocateNodes(this.memory, capacity, isShared));
  }

  private report(): void {
    this.context.report({ states: this.nodes.end - 1, depth: this.limit });
  }

  private outOfRoom(): LimitError {
    const { capacity } = this.nodes.arrays;
    return capacity === MAX_STATES
      ? this.stopped("size", `the search holds no more than ${capacity} states`)
      : this.stopped("memory", `${capacity} states fill the memory allowed`);
  }

  private stopped(limit: "memory" | "size", cause: string): LimitError {
    return new LimitError(limit, `${cause}; any solution takes at least ${this.limit} moves`);
  }
}
