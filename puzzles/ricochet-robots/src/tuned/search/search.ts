// The loop over passes. Between two of them it builds stronger bounds and enlarges the arrays.

import { type Context, LimitError, MemoryBudget, shareWork, type Threads } from "@switchback/puzzle";
import { MAX_MOVES, MAX_STATES } from "../../rules/limits.ts";
import type { SearchConfig } from "../board/config.ts";
import { Bounds, type Upgrade } from "../bounds/bounds.ts";
import { statesOfAllSolutions, statesOfOneSolution } from "../solutions/optimal-states.ts";
import type { OptimalStates } from "../solutions/replay.ts";
import { Arena } from "../storage/arena.ts";
import { allocateNodes, Nodes, nodeWords } from "../storage/nodes.ts";
import { type Node, startRecord } from "../storage/record.ts";
import { rehash } from "../storage/rehash.ts";
import type { State } from "../storage/state.ts";
import { Expander } from "./expander.ts";
import { OUT_OF_ROOM, type PassJob, runChunk } from "./pass.ts";

/** None of these changes an answer, only the time that it takes. */
export interface Tuning {
  /** Each at least as strong as those before it, as far as its depth goes. */
  readonly upgrades: readonly Upgrade[];
  /** Room for nodes at the start: a power of two. */
  readonly firstCapacity: number;
  /** Look-ups go in batches once there is room for this many nodes. Fewer stay in the processor's cache anyway. */
  readonly batchedCapacity: number;
  /** Other threads are asked to help once there is room for this many nodes. */
  readonly sharedCapacity: number;
  readonly chunkSize: number;
}

/** A game that takes one move at least. */
interface Problem {
  readonly config: SearchConfig;
  /** For each cell, a finisher's free moves to the goal. */
  readonly distances: Int32Array;
  readonly start: State;
  readonly findsAll: boolean;
}

/** Room is quadrupled up to this many nodes, and doubled from there. */
const LARGE_CAPACITY = 2 ** 22;

const CHUNKS_PER_REPORT = 16;

const ONE_THREAD: Threads = { threads: 1, delegate: () => undefined };

export class Search {
  readonly #problem: Problem;
  readonly #tuning: Tuning;
  readonly #context: Context;
  readonly #arena: Arena;
  readonly #bounds: Bounds;
  readonly #expander: Expander;
  #nodes: Nodes;
  /** No solution is shorter than this. */
  #limit = 1;

  constructor(problem: Problem, tuning: Tuning, context: Context) {
    this.#problem = problem;
    this.#tuning = tuning;
    this.#context = context;
    const budget = new MemoryBudget(context.memoryLimit, () => this.#withBound("the states fill the memory allowed"));
    this.#arena = new Arena(budget, context.threads > 1);
    this.#bounds = new Bounds(problem.config, problem.distances, tuning.upgrades, this.#arena);
    this.#expander = new Expander(problem.config);
    this.#nodes = this.#allocate(tuning.firstCapacity);
  }

  /** Returns `undefined` if there is no solution. */
  run(): OptimalStates | undefined {
    this.#nodes.reserve();
    this.#nodes.add(startRecord(this.#problem.start, this.#problem.config.robotCount), 0);
    try {
      return this.#runPasses();
    } finally {
      this.#arena.close();
    }
  }

  #runPasses(): OptimalStates | undefined {
    const { config, findsAll } = this.#problem;
    while (this.#limit <= MAX_MOVES) {
      this.#bounds.upgrade(this.#nodes.end, this.#threads);
      const frontierLength = this.#nodes.listFrontier(this.#limit);
      const result = this.#runPass(frontierLength);
      this.#report();
      if (result === OUT_OF_ROOM) {
        // The moves that found no room are pending again, so the same pass goes on in larger arrays.
        this.#grow();
        continue;
      }
      if (result !== undefined) return statesOfOneSolution(this.#nodes, result);
      const lastNodes = findsAll ? this.#nodes.finishing() : [];
      if (lastNodes.length > 0) return statesOfAllSolutions(config, this.#nodes, lastNodes);
      if (frontierLength === 0) return undefined;
      this.#limit++;
    }
    throw new LimitError("size", this.#withBound(`the search looks no further than ${MAX_MOVES} moves`));
  }

  get #threads(): Threads {
    return this.#nodes.arrays.isShared ? this.#context : ONE_THREAD;
  }

  #runPass(frontierLength: number): Node | undefined {
    const nodes = this.#nodes;
    const { config, findsAll } = this.#problem;
    const { chunkSize, batchedCapacity } = this.#tuning;
    const { tables } = this.#bounds;
    const limit = this.#limit;
    const job: PassJob = {
      kind: "pass",
      config,
      tables,
      arrays: nodes.arrays,
      frontierLength,
      chunkSize,
      isBatched: nodes.arrays.capacity >= batchedCapacity,
      limit,
      findsAll,
    };
    return shareWork(this.#threads, job, Math.ceil(frontierLength / chunkSize), (chunk) => {
      if (chunk % CHUNKS_PER_REPORT === CHUNKS_PER_REPORT - 1) this.#report();
      return runChunk(job, chunk, nodes, this.#expander);
    });
  }

  /** Moves the nodes to larger arrays, or throws if the limits allow none. */
  #grow(): void {
    const smaller = this.#nodes;
    const { capacity } = smaller.arrays;
    if (capacity === MAX_STATES) {
      throw new LimitError("size", this.#withBound(`the search holds no more than ${MAX_STATES} states`));
    }
    const mayQuadruple = capacity < LARGE_CAPACITY && nodeWords(4 * capacity) <= this.#arena.wordsLeft;
    this.#nodes = this.#allocate((mayQuadruple ? 4 : 2) * capacity);
    rehash(smaller, this.#nodes, this.#threads, this.#tuning.chunkSize);
  }

  #allocate(capacity: number): Nodes {
    const isShared = this.#context.threads > 1 && capacity >= this.#tuning.sharedCapacity;
    return new Nodes(allocateNodes(this.#arena, capacity, isShared));
  }

  #report(): void {
    this.#context.report({ states: this.#nodes.end - 1, depth: this.#limit });
  }

  #withBound(cause: string): string {
    return `${cause}; any solution takes at least ${this.#limit} moves`;
  }
}
