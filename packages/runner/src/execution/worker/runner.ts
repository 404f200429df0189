// The runner's end of the channel that the libraries use. There is one for each thread.
import { connectRunner, type Runner } from "@switchback/puzzle/channel";
import { declareLoop } from "./parallel/loops.ts";

export const runner: Runner = { spread: declareLoop, benchmarkCalls: 0 };

connectRunner(runner);
