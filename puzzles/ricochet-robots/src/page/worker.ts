// The Web Worker: the default variant on one thread. It answers one request, and is ended to cancel it.

import type { Game, Move } from "../rules/game.ts";
import type { AllSolutions, Solution } from "../rules/solution.ts";
import { tuned } from "../tuned/solver.ts";
import { parallel } from "../variants/15-parallel.ts";

export interface Request {
  game: Game;
  memoryLimit: number;
}

export type Reply =
  | { kind: "progress"; states: number; depth: number }
  | { kind: "solved"; moves: Move[] | undefined; all: AllSolutions | undefined }
  | { kind: "failed"; message: string };

const PROGRESS_MS = 100;

addEventListener("message", ({ data: { game, memoryLimit } }: MessageEvent<Request>) => {
  const reply = (message: Reply): void => postMessage(message);
  let reportedAt = performance.now();
  function report({ states, depth }: Record<string, number>): void {
    if (performance.now() - reportedAt < PROGRESS_MS || states === undefined) return;
    reportedAt = performance.now();
    reply({ kind: "progress", states, depth });
  }
  try {
    const outcome = tuned(parallel)(game, { params: undefined, threads: 1, memoryLimit, report, delegate() {} });
    const solution: Solution | undefined = outcome && typeof outcome === "object" ? outcome.solution() : undefined;
    reply({ kind: "solved", moves: solution && [...solution], all: solution?.all });
  } catch (error) {
    const { message, code } = error as Error & { code?: string };
    const isMemory = code === "MEMORY_LIMIT" || error instanceof RangeError;
    const advice = "Copy the position, and give `pnpm solve ricochet` more with --memory.";
    reply({
      kind: "failed",
      message: isMemory ? `Out of memory: ${message}. ${advice}` : `The solver stopped: ${message}.`,
    });
  }
});
