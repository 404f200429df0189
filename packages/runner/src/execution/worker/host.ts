import { MessageChannel, type MessagePort } from "node:worker_threads";
import type { Counters } from "@switchback/puzzle";
import type { FromThread, SolverSettings } from "../protocol.ts";

/** What a job can reach from its thread. */
export interface Host {
  /** The default export of the compiled puzzle or benchmark. */
  subject: unknown;
  settings: SolverSettings;
  send: Send;
  showProgress(counters: Counters): void;
  /** Has another thread assist, which can reply to the port. A `standIn` works while this thread only waits. */
  delegate(task: unknown, standIn?: boolean): MessagePort;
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

  function delegate(task: unknown, standIn = false): MessagePort {
    const { port1, port2 } = new MessageChannel();
    port1.postMessage(task);
    send({ type: "delegate", task: port2, standIn }, [port2]);
    return port1;
  }

  return { subject, settings, send, showProgress, delegate };
}
