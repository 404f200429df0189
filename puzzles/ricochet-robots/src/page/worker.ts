// The Web Worker: the default variant on one thread. It answers one question, and is ended to cancel it.

import { counted } from "../explain.ts";
import type { Game, Move } from "../rules/game.ts";
import { playAll } from "../rules/moves.ts";
import type { Solution } from "../rules/solution.ts";
import { tuned } from "../tuned/solver.ts";
import { parallel } from "../variants/15-parallel.ts";
import type { Answer, Question, Reply } from "./model/answers.ts";

export type Request = Question & { memoryLimit: number };

const PROGRESS_MS = 100;

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  const { game, first, memoryLimit } = data;
  const reply = (message: Reply): void => postMessage(message);
  let reportedAt = performance.now();
  let fewest = 0;
  function report({ states, depth = fewest }: Record<string, number>): void {
    fewest = depth;
    if (performance.now() - reportedAt < PROGRESS_MS || states === undefined) return;
    reportedAt = performance.now();
    reply({ progress: { states, depth } });
  }
  try {
    const context = { part: 1 as const, params: undefined, threads: 1, memoryLimit, report, delegate() {} };
    const outcome = tuned(parallel)({ ...game, listsAll: first !== undefined }, context);
    reply({ answer: answerOf(data, outcome && typeof outcome === "object" ? outcome.solution() : undefined) });
  } catch (error) {
    const { message, code } = error as Error & { code?: string };
    const outOfMemory = first
      ? "Out of memory for the other solutions."
      : `Out of memory. It takes at least ${counted(fewest, "move")}. The command line can go further.`;
    const isMemory = code === "MEMORY_LIMIT" || error instanceof RangeError;
    reply({ failure: isMemory ? outOfMemory : `The solver stopped: ${message}.` });
  }
});

/** The solution that the user has seen stays the first. */
function answerOf({ game, first }: Question, solution: Solution | undefined): Answer {
  if (first === undefined || solution?.all === undefined) return { solutions: solution ? [solution] : [] };
  const { listed, distinct, isExact } = solution.all;
  const others = listed.filter((other) => slidesOf(game, other) !== slidesOf(game, first));
  return { solutions: [first, ...others], count: { distinct, isExact } };
}

/** The same for two solutions that differ only in the order of their moves. */
function slidesOf(game: Game, moves: readonly Move[]): string {
  const slides = playAll(game, moves).map(({ path }, at) => `${moves[at].robot} ${path[0]} ${path.at(-1)}`);
  return slides.sort().join();
}
