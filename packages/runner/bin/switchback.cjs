#!/usr/bin/env node
// The command line inside the workspace. This folder is plain JavaScript because it is what compiles the TypeScript.
const { join } = require("node:path");
const { compileRunner } = require("./compile.cjs");

const root = join(__dirname, "..", "..", "..");

compileRunner(root).then(
  (scripts) => require(join(scripts, "cli.cjs")).main({ kind: "workspace", root, scripts }),
  (error) => {
    console.error(error.message);
    process.exitCode = error.status ?? 1;
  },
);
