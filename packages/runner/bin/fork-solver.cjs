const { fork } = require("node:child_process");
const { join } = require("node:path");

/**
 * Starts a solver process, which runs nothing until it gets a job, and ends by itself when the calling process does.
 * @param {string} scripts
 * @param {boolean} muted
 * @returns {import("node:child_process").ChildProcess}
 */
function forkSolver(scripts, muted) {
  // Solvers use no network, and loading extra certificates can triple the time that Node takes to start.
  const { NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;
  // This option would overrule the heap limit that --memory gives each thread.
  env.NODE_OPTIONS &&= env.NODE_OPTIONS.replace(/--max[-_]old[-_]space[-_]size\S*/g, "");
  return fork(join(scripts, "supervisor.cjs"), {
    env,
    execArgv: [],
    stdio: ["ignore", "ignore", muted ? "ignore" : "inherit", "ipc"],
  });
}

module.exports = { forkSolver };
