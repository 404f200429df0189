import type { Question, Reply } from "./model/answers.ts";
import type { Request } from "./worker.ts";
import script from "./worker.ts?script";

const SCRIPT_URL = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/** A quarter of the device's memory, up to 2 GiB. A phone ends a page that takes much more. */
function memoryLimit(): number {
  const { deviceMemory = 2 } = navigator as { deviceMemory?: number };
  return Math.min(deviceMemory / 4, 2) * 2 ** 30;
}

/** Works on one question at a time in a Web Worker, so that the page never waits. */
export class Solver {
  readonly #hear: (question: Question, reply: Reply) => void;
  #running: { key: string; worker: Worker } | undefined;

  constructor(hear: (question: Question, reply: Reply) => void) {
    this.#hear = hear;
  }

  /** Drops any other question. */
  workOn(question: Question | undefined): void {
    if (question?.key === this.#running?.key) return;
    this.#running?.worker.terminate();
    this.#running = undefined;
    if (question === undefined) return;
    const worker = new Worker(SCRIPT_URL);
    const receive = (reply: Reply): void => {
      if (worker === this.#running?.worker) this.#hear(question, reply);
    };
    worker.addEventListener("message", ({ data }) => receive(data));
    worker.addEventListener("error", () => receive({ failure: "The solver crashed, perhaps out of memory." }));
    worker.postMessage({ ...question, memoryLimit: memoryLimit() } satisfies Request);
    this.#running = { key: question.key, worker };
  }
}
