// The main thread of the solver process. It runs no puzzle code, so it is free to hand out work, to stop a thread that
// overruns its time or memory, and to end the process when the command line is gone.
import { join } from "node:path";
import { type MessagePort, Worker } from "node:worker_threads";
import { MAX_STACK_MIB } from "../../limits.ts";
import {
  type Fault,
  type FromSupervisor,
  type FromThread,
  type Job,
  LONGEST_TIMER_MS,
  outOfMemory,
  type Result,
  type ToSupervisor,
  type ToThread,
  timedOut,
} from "../protocol.ts";
import { askForProfile } from "./ask-for-profile.ts";

interface Thread {
  worker: Worker;
  /** Which instance of the puzzle's module it holds. */
  instance: number;
  /** The job that the thread runs or assists; none while it is idle. */
  job?: Job;
  isAssisting?: boolean;
  canLoadAgain?: boolean;
  deadline?: NodeJS.Timeout;
  isProfiling?: boolean;
  /** Set while the thread runs on only to send its profile. */
  stopping?: { fault: Fault; letGo: () => void };
}

const MEMORY_CHECK_MS = 50;
/** How long we wait for a thread to stop. One that is in the middle of a long native call cannot be interrupted. */
const ENDING_PATIENCE_MS = 1000;
/** How long we wait for a profile. One of several minutes takes seconds to put together. */
const PROFILE_PATIENCE_MS = 15_000;
const INTERRUPTED: Fault = { kind: "time", message: "interrupted" };
/**
 * A solver that counts its own memory gives a better message than we can, so it should reach its limit first. We
 * therefore stop a job only once the process is larger than the limit by this factor, plus what Node itself needs.
 */
const GARBAGE_ALLOWANCE = 1.25;
const RUNTIME_MIB = 128;
/** V8 reserves this much address space at once, and its own default fails under a tight `ulimit -v`. */
const CODE_MIB = 32;

const threads = new Set<Thread>();
/** No job starts while a stopped thread still holds its memory, because that memory would count against the new job. */
let threadsEnding = 0;
const waitingJobs: Job[] = [];
let waitingAssists: { job: Job; task: MessagePort; standIn: boolean }[] = [];
const finishedJobs = new WeakSet<Job>();

process.on("message", (message: ToSupervisor) => {
  if (message === "interrupt") return interrupt();
  waitingJobs.push(message);
  handOutWork();
});
// An orderly exit would wait for threads that may never stop.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
// Ctrl-C reaches the whole process group. The command line acts on it, and this process then goes with it.
process.on("SIGINT", () => undefined);
setInterval(checkMemory, MEMORY_CHECK_MS);

/** Requests for help go before new jobs, because finishing one hard position together needs less memory than starting a second. */
function handOutWork(): void {
  for (;;) {
    const job = waitingAssists[0]?.job ?? waitingJobs[0];
    const thread = job && freeThread(job, waitingAssists[0]?.standIn);
    if (!thread) return;
    const assist = waitingAssists.shift();
    if (!assist) waitingJobs.shift();
    thread.job = job;
    thread.isAssisting = assist !== undefined;
    const message: ToThread = { job, task: assist?.task };
    thread.worker.postMessage(message, assist ? [assist.task] : []);
  }
}

/** A fresh instance of the module is a new thread, which also has its own globals, prototypes and npm packages. */
function freeThread(job: Job, standIn = false): Thread | undefined {
  // An assistant may still be busy with a job that is finished, and nothing that it does matters any more.
  const isSpare = (thread: Thread): boolean => !thread.job || finishedJobs.has(thread.job);
  const isStale = (thread: Thread): boolean => thread.instance !== job.instance && !thread.canLoadAgain;
  for (const thread of threads) if (isSpare(thread) && isStale(thread)) void end(thread);
  if (threadsEnding > 0) return undefined;
  const idle = [...threads].find((thread) => !thread.job);
  return idle ?? (threads.size < job.settings.threads + (standIn ? 1 : 0) ? startThread(job) : undefined);
}

function startThread({ instance, settings: { memoryMib } }: Job): Thread {
  const resourceLimits = {
    maxOldGenerationSizeMb: Math.max(memoryMib, 32),
    stackSizeMb: Math.min(Math.max(memoryMib / 32, 4), MAX_STACK_MIB),
    codeRangeSizeMb: CODE_MIB,
  };
  const thread: Thread = { worker: new Worker(join(__dirname, "thread.cjs"), { resourceLimits }), instance };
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
  if (message.type === "profile") {
    thread.isProfiling = false;
    send({ id: job.id, ...message });
    if (thread.stopping) stop(job, thread.stopping.fault);
  } else if (message.type === "profiling") thread.isProfiling = true;
  else if (message.type === "restart-timer") restartDeadline(thread, job);
  else if (message.type === "delegate") waitingAssists.push({ job, task: message.task, standIn: message.standIn });
  else if (message.type !== "done") send({ id: job.id, ...message });
  else if (thread.isAssisting && message.result.fault) stop(job, message.result.fault);
  else {
    clearTimeout(thread.deadline);
    thread.job = undefined;
    thread.canLoadAgain = message.canLoadAgain;
    if (!thread.isAssisting) finish(job, message.result);
  }
  handOutWork();
}

function restartDeadline(thread: Thread, job: Job): void {
  clearTimeout(thread.deadline);
  const { timeoutMs } = job;
  if (timeoutMs === undefined || timeoutMs > LONGEST_TIMER_MS) return;
  thread.deadline = setTimeout(() => stopAfterProfile(thread, job, timedOut(timeoutMs)), timeoutMs);
}

function interrupt(): void {
  for (const job of waitingJobs.splice(0)) finish(job, { fault: INTERRUPTED });
  for (const thread of threads)
    if (thread.job && !thread.isAssisting) stopAfterProfile(thread, thread.job, INTERRUPTED);
}

/** Stops a job, but first has its thread send the profile, if it is making one. */
function stopAfterProfile(thread: Thread, job: Job, fault: Fault): void {
  if (!thread.isProfiling) stop(job, fault);
  else if (!thread.stopping) {
    thread.stopping = { fault, letGo: askForProfile(thread.worker.threadId) };
    clearTimeout(thread.deadline);
    thread.deadline = setTimeout(() => stop(job, fault), PROFILE_PATIENCE_MS);
  }
}

function checkMemory(): void {
  const jobs = new Set([...threads].flatMap((thread) => thread.job ?? []));
  const allowedMib = [...jobs].reduce((sum, job) => sum + job.settings.memoryMib * GARBAGE_ALLOWANCE + RUNTIME_MIB, 0);
  if (jobs.size === 0 || process.memoryUsage.rss() <= allowedMib * 2 ** 20) return;
  for (const job of jobs) stop(job, outOfMemory(job.settings.memoryMib));
}

function lose(thread: Thread, fault: Fault): void {
  if (thread.job) stop(thread.job, fault);
  threads.delete(thread);
}

/** Ends every thread that works on a job. */
function stop(job: Job, fault: Fault): void {
  const working = [...threads].filter((thread) => thread.job === job);
  for (const thread of working) void end(thread);
  // What goes wrong while a profile is put together does not change why the job was stopped.
  finish(job, { fault: working.find((thread) => thread.stopping)?.stopping?.fault ?? fault });
}

async function end(thread: Thread): Promise<void> {
  clearTimeout(thread.deadline);
  thread.stopping?.letGo();
  thread.job = undefined;
  threads.delete(thread);
  threadsEnding++;
  await Promise.race([thread.worker.terminate(), new Promise((resolve) => setTimeout(resolve, ENDING_PATIENCE_MS))]);
  threadsEnding--;
  handOutWork();
}

function finish(job: Job, result: Result<unknown>): void {
  finishedJobs.add(job);
  send({ id: job.id, type: "done", result });
  for (const assist of waitingAssists) if (assist.job === job) assist.task.close();
  waitingAssists = waitingAssists.filter((assist) => assist.job !== job);
}

function send(message: FromSupervisor): void {
  process.send?.(message, undefined, undefined, () => undefined);
}
