import type { Question, Reply } from "./model/answers.ts";
import type { Request } from "./worker.ts";
import script from "./worker.ts?script";

const SCRIPT_URL = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

const { deviceMemory = 2 } = navigator as { deviceMemory?: number };
/** A quarter of the device's memory, up to 2 GiB. A phone ends a page that takes much more. */
const MEMORY_LIMIT = Math.min(deviceMemory / 4, 2) * 2 ** 30;

let running: { key: string; worker: Worker } | undefined;

/** Works on one question at a time in a Web Worker, so that the page never waits. Any other question is dropped. */
export function workOn(question: Question | undefined, hear: (question: Question, reply: Reply) => void): void {
  if (question?.key === running?.key) return;
  running?.worker.terminate();
  running = undefined;
  if (question === undefined) return;
  const worker = new Worker(SCRIPT_URL);
  const receive = (reply: Reply): void => {
    if (worker === running?.worker) hear(question, reply);
  };
  worker.addEventListener("message", ({ data }) => receive(data));
  worker.addEventListener("error", () => receive({ failure: "The solver crashed, perhaps out of memory." }));
  worker.postMessage({ ...question, memoryLimit: MEMORY_LIMIT } satisfies Request);
  running = { key: question.key, worker };
}
