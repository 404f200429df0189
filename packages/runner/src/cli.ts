import type { ChildProcess } from "node:child_process";
import { handleInterrupt } from "./at-exit.ts";
import { keepSpare } from "./execution/client/solver-process.ts";
import { causeOf, Failure, reported, Status } from "./failure.ts";
import { guardHome } from "./files/gate.ts";
import { clearStatus, print, warn } from "./terminal/output.ts";
import { type Home, ownManifest } from "./workspace/home.ts";

interface Command {
  run(home: Home, args: readonly string[]): Promise<Status>;
}

/** Each command's code is run only when it is the one asked for. */
const COMMANDS: Record<string, { about: string; load: () => Promise<Command> }> = {
  solve: { about: "Solve a puzzle, or list them.", load: () => import("./commands/solve/command.ts") },
  bench: { about: "Compare a puzzle's variants.", load: () => import("./commands/bench/command.ts") },
  stress: {
    about: "Find a small input on which variants disagree.",
    load: () => import("./commands/stress/command.ts"),
  },
  play: { about: "Write a puzzle's web page.", load: () => import("./commands/play.ts") },
  init: { about: "Set up the current folder for puzzles of your own.", load: () => import("./commands/init.ts") },
  new: { about: "Add a puzzle package.", load: () => import("./commands/new.ts") },
  download: { about: "Fetch your input from the site.", load: () => import("./commands/download.ts") },
  submit: { about: "Send an answer to the site.", load: () => import("./commands/submit/command.ts") },
  test: { about: "Run the tests.", load: () => import("./commands/test/command.ts") },
  generate: { about: "Make an input from a seed.", load: () => import("./commands/generate.ts") },
};

const SIGNAL_STATUSES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

export async function main(home: Home, spare?: ChildProcess): Promise<void> {
  if (spare) keepSpare(spare);
  guardHome(home.root);
  endCleanlyWhenInterrupted();
  process.exitCode = await dispatch(home, process.argv.slice(2)).catch(reported);
}

async function dispatch(home: Home, [name, ...args]: readonly string[]): Promise<Status> {
  if (Object.hasOwn(COMMANDS, name)) return (await COMMANDS[name].load()).run(home, args);
  const { alignColumns } = await import("./terminal/columns.ts");
  const commands = alignColumns(Object.entries(COMMANDS).map(([command, { about }]) => [`  ${command}`, about]));
  const help = ["Usage: switchback <command> [--help]", "", ...commands].join("\n");
  if (name === "--version") print(ownManifest(home).version);
  else if (name === undefined || ["help", "--help", "-h"].includes(name)) print(help);
  else throw new Failure(`Unknown command "${name}".\n${help}`);
  return Status.ok;
}

/** It is safe to exit from a signal's handler: stores are written synchronously, and exiting ends every child process. */
function endCleanlyWhenInterrupted(): void {
  for (const [signal, status] of Object.entries(SIGNAL_STATUSES)) {
    process.on(signal, () => {
      if (signal === "SIGINT" && handleInterrupt()) return;
      clearStatus();
      process.exit(status);
    });
  }
  // Past a limit on file size, let the write fail as it would on a full disk, instead of the process dying.
  process.on("SIGXFSZ", () => undefined);
  process.stderr.on("error", () => undefined);
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code === "EPIPE") process.exit();
    warn(`Cannot write the output: ${causeOf(error)}.`);
    process.exit(Status.badInput);
  });
}
