import { isDeepStrictEqual } from "node:util";
import { Worker } from "node:worker_threads";
import { seededRandom } from "@switchback/puzzle";
import { testContext } from "@switchback/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { bundled, loadAfresh, scriptOf } from "../bundled.fixture.ts";
import { formatDrawing } from "../formats/drawing.ts";
import { parseGame } from "../formats/parse.ts";
import { deal } from "../generate.ts";
import { checkedAnswer, optimum } from "../oracle.fixture.ts";
import type { Game } from "../rules/game.ts";
import { primitives } from "../variants/12-primitives.ts";
import { parallel } from "../variants/15-parallel.ts";
import type { Tuning } from "./search/search.ts";

const { tuned, assist, randomGame } = bundled;

const SIXTEEN_MOVES = parseGame("2350+42+CB012033+6E");

const EAGER = { ...parallel, upgrades: parallel.upgrades.map((upgrade) => ({ ...upgrade, nodesPerWord: 0 })) };

/** Tiny thresholds, so that a small board meets every table, every change of table, and full arrays. */
const cramped = { firstCapacity: 2, batchedCapacity: 32, sharedCapacity: 4, chunkSize: 2 };
const TUNINGS: Record<string, Tuning> = {
  "the default": parallel,
  "the solo bound": { ...cramped, upgrades: [] },
  "the pair bound": { ...cramped, upgrades: [{ helpers: 1, depth: 20, nodesPerWord: 0 }] },
  "the trio bound": { ...cramped, upgrades: [{ helpers: 2, depth: 12, nodesPerWord: 0 }] },
  "shallow bounds that arrive late": {
    ...cramped,
    upgrades: [
      { helpers: 1, depth: 5, nodesPerWord: 0.05 },
      { helpers: 2, depth: 3, nodesPerWord: 0.01 },
    ],
  },
};

/**
 * For each mix of rules, the games drawn until 40 take three moves or more, with a few of the others. Boards of up to
 * 7 by 7 span two planes. Those with too many positions for the oracle are left out.
 */
const MIXES = Array.from({ length: 16 }, (_, mix) => {
  const [isWildcard, mustRicochet, noRebounds, hasDiagonals] = [1, 2, 4, 8].map((bit) => (mix & bit) !== 0);
  const random = seededRandom(mix);
  const cases = [];
  for (let longOnes = 0; longOnes < 40; ) {
    const game = { ...randomGame(random, random.pick([4, 7])), mustRicochet, noRebounds };
    if ((game.goal.color === "any") !== isWildcard || game.board.diagonals.size > 0 !== hasDiagonals) continue;
    const expected = optimum(game, 1000);
    if (expected?.moves >= 3) longOnes++;
    if (expected?.moves >= 3 || (expected && random.chance(0.1))) cases.push({ game, expected });
  }
  return cases;
});
const CASES = seededRandom(0).shuffled(MIXES.flat());

function expectExact(tuning: Tuning, context = testContext(), cases = CASES) {
  const wrong = cases.flatMap(({ game, expected }) => {
    const moves = checkedAnswer(tuned(tuning), game, context);
    const movesOfAll = checkedAnswer(tuned(tuning), { ...game, listsAll: true }, context);
    const found = { moves, sequences: context.counters.sequences, distinct: context.counters.distinct };
    const isRight = movesOfAll === moves && isDeepStrictEqual(found, expected);
    return isRight ? [] : [{ game: formatDrawing(game), expected, found, movesOfAll }];
  });
  expect(wrong.slice(0, 3)).toEqual([]);
}

test("the random games cover every mix of rules, with long solutions, several and none", () => {
  for (const cases of MIXES) {
    const kinds = cases.flatMap(({ expected: { moves, sequences, distinct } }) => [
      moves === undefined && "none",
      moves >= 5 && "long",
      sequences > distinct && "reordered",
      distinct > 1 && "several",
    ]);
    expect(kinds).toEqual(expect.arrayContaining(["none", "long", "reordered", "several"]));
  }
  expect(new Set(CASES.map(({ game }) => game.robots.length)).size).toBe(5);
});

test.each(Object.keys(TUNINGS))("%s agrees with breadth-first search", (name) => expectExact(TUNINGS[name]));

test("on printed boards with diagonals, the stronger bounds prune states and lose no solution", () => {
  const [weak, strong] = [testContext(), testContext()];
  const states = { weak: 0, strong: 0 };
  for (const [index, id] of deal(seededRandom(1), 4, true).split("\n").entries()) {
    const game = { ...parseGame(id), mustRicochet: index % 2 === 1, noRebounds: index % 4 > 1, listsAll: true };
    expect(checkedAnswer(tuned(EAGER), game, strong), id).toBe(checkedAnswer(tuned(primitives), game, weak));
    expect({ ...strong.counters, states: 0 }, id).toEqual({ ...weak.counters, states: 0 });
    states.weak += weak.counters.states;
    states.strong += strong.counters.states;
  }
  expect(states.strong).toBeLessThan(states.weak);
});

test("a solve within a progress report disturbs neither solve", () => {
  const inner = [];
  const other = parseGame("6857+42+062EBA47+A6");
  const context = testContext({ report: () => void inner.push(checkedAnswer(tuned(parallel), other)) });
  expect(checkedAnswer(tuned(parallel), SIXTEEN_MOVES, context)).toBe(16);
  expect(new Set(inner)).toEqual(new Set([7]));
});

test("one thread needs no shared memory, which a browser may not have", () => {
  vi.stubGlobal("SharedArrayBuffer", undefined).stubGlobal("Atomics", undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(checkedAnswer(loadAfresh().tuned(parallel), { ...SIXTEEN_MOVES, listsAll: true })).toBe(16);
});

describe("help", () => {
  const tuning = TUNINGS["shallow bounds that arrive late"];

  test("may never come", () => expectExact(tuning, testContext({ threads: 3 }), CASES.slice(0, 300)));

  test("may do all of the work", () => {
    const context = testContext({ threads: 2, delegate: (task) => assist(task as never) });
    expectExact(tuning, context, CASES.slice(0, 300));
  });

  test("may come during a later solve, and then changes nothing", () => {
    const tasks: unknown[] = [];
    const delegate = (task: unknown) => {
      if (tasks.push(task) > 20) assist(tasks.shift() as never);
    };
    expectExact(tuning, testContext({ threads: 2, delegate }), CASES.slice(0, 300));
    expect(tasks).toHaveLength(20);
  });
});

describe("with real threads", () => {
  const NEXT_CHUNK = 0;
  const timesInTime = new Int32Array(new SharedArrayBuffer(4));
  let workers: Worker[] = [];
  let turn = 0;
  const context = testContext({ threads: 3, delegate: (task) => workers[turn++ % workers.length].postMessage(task) });

  beforeAll(async () => {
    const script = scriptOf(`
      import { parentPort, workerData } from "node:worker_threads";
      import { assist } from "./tuned/assist.ts";
      parentPort.on("message", (task) => {
        if (Atomics.load(task.control, ${NEXT_CHUNK}) < task.chunks) Atomics.add(workerData, 0, 1);
        assist(task);
      });
      parentPort.postMessage("ready");`);
    workers = [0, 1].map(() => new Worker(script, { eval: true, workerData: timesInTime }));
    await Promise.all(workers.map((worker) => new Promise((resolve) => worker.once("message", resolve))));
  });
  afterAll(() => Promise.all(workers.map((worker) => worker.terminate())));

  test("small boards agree with breadth-first search", () => {
    expectExact(TUNINGS["shallow bounds that arrive late"], context);
    expect(timesInTime[0]).toBeGreaterThan(0);
  });

  test("a hard position has its known length", () => {
    expect(checkedAnswer(tuned(parallel), SIXTEEN_MOVES, context)).toBe(16);
  });
});

describe("memory", () => {
  test("too little for the trio table only slows the search", () => {
    const [roomy, tight] = [testContext(), testContext({ memoryLimit: 32 * 2 ** 20 })];
    expect(checkedAnswer(tuned(EAGER), SIXTEEN_MOVES, roomy)).toBe(16);
    expect(checkedAnswer(tuned(EAGER), SIXTEEN_MOVES, tight)).toBe(16);
    expect(tight.counters.states).toBeGreaterThan(2 * roomy.counters.states);
  });

  test("too little for the states stops it, with the bound that it has proved", () => {
    const context = testContext({ memoryLimit: 2 ** 20 });
    expect(() => tuned(parallel)(SIXTEEN_MOVES, context)).toThrow(
      expect.objectContaining({ code: "MEMORY_LIMIT", message: expect.stringMatching(/at least 1[0-6] moves/) }),
    );
  });
});

describe("large boards", () => {
  const open = (width: number, height: number, fields: object): Game =>
    parseGame(JSON.stringify({ width, height, walls: Array(width * height).fill(0), ...fields }));

  test("two robots agree with breadth-first search on boards of many planes", () => {
    for (let seed = 0; seed < 40; seed++) {
      const whole = randomGame(seededRandom(seed), 20);
      const game: Game = {
        ...whole,
        noRebounds: false,
        robots: whole.robots.slice(0, 2),
        goal: { ...whole.goal, color: "any" },
      };
      expect(checkedAnswer(tuned(TUNINGS["the pair bound"]), game), `seed ${seed}`).toBe(optimum(game).moves);
    }
  });

  test("five robots stack up in the last cells of the largest board", () => {
    const robots = { red: [0, 0], green: [1, 63], blue: [2, 63], yellow: [3, 63], silver: [4, 63] };
    const game = open(64, 64, { robots, goal: { at: [59, 63], robot: "red" } });
    expect(checkedAnswer(tuned(TUNINGS["the pair bound"]), game)).toBe(6);
  });

  test("robots that are walled off from the goal cost nothing", () => {
    const walls = Array.from({ length: 32 * 32 }, (_, cell) => (cell < 32 ? 4 : 0));
    const robots = { red: [0, 0], green: [1, 9], blue: [2, 9], yellow: [3, 9], silver: [4, 9] };
    const context = testContext();
    const game = open(32, 32, { walls, robots, goal: { at: [9, 0], robot: "red" } });
    expect(tuned(parallel)(game, context)).toBeUndefined();
    expect(context.counters.states).toBe(2);
  });
});
