// The main thread of the solver process. Apart from a short speculation it runs no puzzle code, so it is free to hand
// out work, to stop a thread that overruns its time or memory, and to end the process when the command line is gone.
import { join } from "node:path";
import type { MessagePort, Worker } from "node:worker_threads";
import { MAX_STACK_MIB } from "../../limits.ts";
import {
  type Fault,
  type FromSupervisor,
  type FromThread,
  type Job,
  outOfMemory,
  type Result,
  type ToThread,
  timedOut,
} from "../protocol.ts";
import { Speculation } from "./speculation.ts";

interface Thread {
  worker: Worker;
  /** The job that the thread runs or assists; none while it is idle. */
  job?: Job;
  isAssisting?: boolean;
  deadline?: NodeJS.Timeout;
}

const MEMORY_CHECK_MS = 50;
/** Solvers that count their own memory should reach their limit first, so the backstop allows for garbage and Node. */
const GARBAGE_ALLOWANCE = 1.25;
const RUNTIME_MIB = 128;
/** V8 reserves this much address space at once, and its own default fails under a tight `ulimit -v`. */
const CODE_MIB = 32;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const threads = new Set<Thread>();
/** A thread takes about as long to start as this process took, so a solve that needs one loses at most that much. */
const speculation = new Speculation(process.uptime() * 1000);
const waitingJobs: Job[] = [];
let waitingAssists: { job: Job; task: MessagePort }[] = [];

process.on("message", (job: Job) => {
  const result = speculation.attempt(job);
  if (result) finish(job, result);
  else waitingJobs.push(job);
  handOutWork();
});
// An orderly exit would wait for threads that may never stop.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
// Ctrl-C reaches the whole process group. The command line acts on it, and this process then goes with it.
process.on("SIGINT", () => undefined);
setInterval(checkMemory, MEMORY_CHECK_MS);

/** Assists go first: finishing one hard position together needs less memory than starting a second. */
function handOutWork(): void {
  for (;;) {
    const job = waitingAssists[0]?.job ?? waitingJobs[0];
    const thread = job && freeThread(job);
    if (!thread) return;
    const assist = waitingAssists.shift();
    if (!assist) waitingJobs.shift();
    thread.job = job;
    thread.isAssisting = assist !== undefined;
    const message: ToThread = assist
      ? { type: "assist", task: assist.task, settings: job.settings }
      : { type: "job", job, replay: speculation.takeDone() };
    thread.worker.postMessage(message, assist ? [assist.task] : []);
  }
}

function freeThread({ settings }: Job): Thread | undefined {
  const idle = [...threads].find((thread) => !thread.job);
  return idle ?? (threads.size < settings.threads ? startThread(settings.memoryMib) : undefined);
}

function startThread(memoryMib: number): Thread {
  const resourceLimits = {
    maxOldGenerationSizeMb: Math.max(memoryMib, 32),
    stackSizeMb: Math.min(Math.max(memoryMib / 32, 4), MAX_STACK_MIB),
    codeRangeSizeMb: CODE_MIB,
  };
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const thread: Thread = { worker: new Worker(join(__dirname, "thread.cjs"), { resourceLimits }) };
  threads.add(thread);
  thread.worker.on("message", (message: FromThread) => receive(thread, message));
  thread.worker.on("error", (error: NodeJS.ErrnoException) => {
    const isMemory = error?.code === "ERR_WORKER_OUT_OF_MEMORY";
    lose(thread, isMemory ? outOfMemory(memoryMib) : { kind: "thrown", message: `the solver threw ${error}` });
  });
  thread.worker.on("exit", (code) => lose(thread, { kind: "thrown", message: `the solver called exit(${code})` }));
  return thread;
}

function receive(thread: Thread, message: FromThread): void {
  const { job } = thread;
  if (!job) return;
  if (message.type === "lap") restartDeadline(thread, job);
  else if (message.type === "progress" || message.type === "answer" || message.type === "read")
    send({ id: job.id, ...message });
  else if (message.type === "delegate") waitingAssists.push({ job, task: message.task });
  else if (thread.isAssisting && message.result.fault) void stop(job, message.result.fault);
  else {
    clearTimeout(thread.deadline);
    thread.job = undefined;
    if (!thread.isAssisting) finish(job, message.result);
  }
  handOutWork();
}

function restartDeadline(thread: Thread, job: Job): void {
  clearTimeout(thread.deadline);
  const { timeoutMs } = job;
  if (timeoutMs === undefined || timeoutMs > LONGEST_TIMER_MS) return;
  thread.deadline = setTimeout(() => stop(job, timedOut(timeoutMs)), timeoutMs);
}

function checkMemory(): void {
  const jobs = new Set([...threads].flatMap((thread) => thread.job ?? []));
  const allowedMib = [...jobs].reduce((sum, job) => sum + job.settings.memoryMib * GARBAGE_ALLOWANCE + RUNTIME_MIB, 0);
  if (jobs.size === 0 || process.memoryUsage.rss() <= allowedMib * 2 ** 20) return;
  for (const job of jobs) void stop(job, outOfMemory(job.settings.memoryMib));
}

function lose(thread: Thread, fault: Fault): void {
  if (thread.job) void stop(thread.job, fault);
  threads.delete(thread);
}

/** Ends every thread that works on a job, and waits for their memory so that the next job is not blamed for it. */
async function stop(job: Job, fault: Fault): Promise<void> {
  const working = [...threads].filter((thread) => thread.job === job);
  dropAssists(job);
  for (const thread of working) {
    clearTimeout(thread.deadline);
    thread.job = undefined;
    threads.delete(thread);
  }
  const patience = new Promise((resolve) => setTimeout(resolve, 1000));
  await Promise.race([Promise.all(working.map(({ worker }) => worker.terminate())), patience]);
  finish(job, { fault });
  handOutWork();
}

function finish(job: Job, result: Result<unknown>): void {
  dropAssists(job);
  send({ id: job.id, type: "done", result });
}

function dropAssists(job: Job): void {
  for (const assist of waitingAssists) if (assist.job === job) assist.task.close();
  waitingAssists = waitingAssists.filter((assist) => assist.job !== job);
}

function send(message: FromSupervisor): void {
  process.send?.(message, undefined, undefined, () => undefined);
}
