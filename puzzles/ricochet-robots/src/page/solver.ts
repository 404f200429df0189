import type { Game } from "../rules/game.ts";
import type { Reply, Request } from "./worker.ts";
import script from "./worker.ts?script";

const SCRIPT_URL = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/** A quarter of the device's memory, up to 2 GiB. A phone ends a page that takes much more. */
function memoryLimit(): number {
  const { deviceMemory = 2 } = navigator as { deviceMemory?: number };
  return Math.min(deviceMemory / 4, 2) * 2 ** 30;
}

/** Runs one solve at a time in a Web Worker, so that the page never waits. */
export class Solver {
  #worker: Worker | undefined;

  get isBusy(): boolean {
    return this.#worker !== undefined;
  }

  start(game: Game, hear: (reply: Reply) => void): void {
    this.cancel();
    const worker = new Worker(SCRIPT_URL);
    const receive = (reply: Reply): void => {
      if (worker !== this.#worker) return;
      if (reply.kind !== "progress") this.cancel();
      hear(reply);
    };
    worker.addEventListener("message", ({ data }) => receive(data));
    worker.addEventListener("error", () =>
      receive({ kind: "failed", message: "The solver crashed, perhaps out of memory." }),
    );
    worker.postMessage({ game, memoryLimit: memoryLimit() } satisfies Request);
    this.#worker = worker;
  }

  cancel(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
