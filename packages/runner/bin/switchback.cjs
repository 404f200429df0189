#!/usr/bin/env node
// The command line inside the workspace. This folder is plain JavaScript because it is what compiles the TypeScript.
const { join } = require("node:path");
const { compileRunner } = require("./compile.cjs");
const { forkSolver } = require("./fork-solver.cjs");
const { requireNode } = require("./require-node.cjs");

requireNode();

const root = join(__dirname, "..", "..", "..");

compileRunner(root).then(
  (scripts) => {
    const spare = process.argv[2] === "solve" ? forkSolver(scripts, false) : undefined;
    return require(join(scripts, "cli.cjs")).main({ kind: "workspace", root, scripts }, spare);
  },
  (error) => {
    console.error(error.message);
    process.exitCode = error.status ?? 1;
  },
);
