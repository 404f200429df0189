#!/usr/bin/env node
// The command line inside the workspace. This folder is plain JavaScript because it is what compiles the TypeScript.
const { join } = require("node:path");
const { forkSolver } = require("./fork-solver.cjs");

// The solver process takes as long to start as all the rest, so it goes first.
const spare = process.argv[2] === "solve" ? forkSolver(join(__dirname, "spare.cjs"), false) : undefined;
const root = join(__dirname, "..", "..", "..");

const { requireCached, saveBytecode } = require("./code-cache.cjs");
if (spare) process.on("exit", saveBytecode);

require("./compile.cjs")
  .compileRunner(root)
  .then(
    (scripts) => requireCached(join(scripts, "cli.cjs")).main({ kind: "workspace", root, scripts }, spare),
    (error) => {
      console.error(error.message);
      spare?.kill();
      process.exitCode = error.status ?? 1;
    },
  );
