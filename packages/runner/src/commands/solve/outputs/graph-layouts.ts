// Graphviz can take minutes on a small graph, and never yields. On a thread of its own it can be stopped, and this
// thread stays free to hear Ctrl-C.
import { once } from "node:events";
import { Cancelled } from "../../../execution/client/solver-process.ts";
import { LONGEST_TIMER_MS } from "../../../execution/protocol.ts";
import { causeOf, Failure, Status } from "../../../failure.ts";

const THREAD = `
  const { parentPort, workerData } = require("node:worker_threads");
  require(workerData.script).drawDot(workerData.dot).then((svg) => parentPort.postMessage(svg));`;

/**
 * The function that it returns turns DOT into SVG with the compiled drawing `script`, one graph at a time. A graph's
 * time limit includes its wait, so that many slow graphs do not take many times the limit.
 */
export function graphLayouts(
  script: string,
  timeoutSeconds?: number,
  cancel?: AbortSignal,
): (dot: string) => Promise<string> {
  let previous: Promise<unknown> = Promise.resolve();

  async function layOut(dot: string, deadline?: AbortSignal): Promise<string> {
    const { Worker } = await import("node:worker_threads");
    const worker = new Worker(THREAD, { eval: true, workerData: { script, dot } });
    try {
      const signal = AbortSignal.any([deadline, cancel].filter((each) => each !== undefined));
      const [svg] = await once(worker, "message", { signal });
      return svg;
    } catch (error) {
      if (cancel?.aborted) throw new Cancelled();
      const isTooLarge = (error as NodeJS.ErrnoException).code === "SIZE_LIMIT";
      if (!deadline?.aborted)
        throw new Failure(`Cannot draw: ${causeOf(error)}`, isTooLarge ? Status.limit : Status.wrong);
      const advice = "--out x.dot writes the graph without a layout";
      throw new Failure(`Cannot draw: Graphviz timed out after ${timeoutSeconds} s; ${advice}.`, Status.limit);
    } finally {
      await worker.terminate();
    }
  }

  return (dot) => {
    const deadline = timeoutSeconds
      ? AbortSignal.timeout(Math.min(Math.ceil(timeoutSeconds * 1000), LONGEST_TIMER_MS))
      : undefined;
    const svg = previous.then(() => layOut(dot, deadline));
    previous = svg.catch(() => undefined);
    return svg;
  };
}
