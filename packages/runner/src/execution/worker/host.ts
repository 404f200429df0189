import { MessageChannel, type MessagePort } from "node:worker_threads";
import type { Counters } from "@switchback/puzzle";
import type { Shown, Solved } from "../jobs.ts";
import type { FromThread, SolverSettings } from "../protocol.ts";

/** What a job can reach from its thread. */
export interface Host {
  /** The default export of the compiled puzzle or benchmark. */
  subject: unknown;
  settings: SolverSettings;
  /** Restarts the job's time limit. */
  lap(): void;
  /** Passes on an answer before its solution is rebuilt, which may take long. */
  announce(solved: Solved): void;
  /** Tells the command line of a file that an input refers to, so that no output replaces it. */
  protect(path: string): void;
  showProgress(counters: Counters): void;
  /** Hands over what `showGrid` or `showGraph` was given. It is kept even if the job then fails. */
  show(shown: Shown): void;
  /** Has another thread assist, which can reply to the port. */
  delegate(task: unknown): MessagePort;
}

const PROGRESS_INTERVAL_MS = 100;

type Send = (message: FromThread, ports?: MessagePort[]) => void;

export function hostFor(subject: unknown, settings: SolverSettings, send: Send): Host {
  let lastProgressAt = performance.now();

  function showProgress(counters: Counters): void {
    const now = performance.now();
    if (now - lastProgressAt < PROGRESS_INTERVAL_MS) return;
    lastProgressAt = now;
    send({ type: "progress", counters });
  }

  function delegate(task: unknown): MessagePort {
    const { port1, port2 } = new MessageChannel();
    port1.postMessage(task);
    send({ type: "delegate", task: port2 }, [port2]);
    return port1;
  }

  return {
    subject,
    settings,
    lap: () => send({ type: "lap" }),
    announce: (solved) => send({ type: "answer", solved }),
    protect: (path) => send({ type: "read", path }),
    show: (shown) => send({ type: "shown", shown }),
    showProgress,
    delegate,
  };
}
