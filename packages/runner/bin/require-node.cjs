/**
 * Ends the command under Bun or Deno. They run much of Node's API, but not the parts that start, limit and measure a
 * solver, and the errors that follow would seem to be the solver's.
 * @returns {void}
 */
function requireNode() {
  const runtime = ["Bun", "Deno"].find((name) => name.toLowerCase() in process.versions);
  if (!runtime) return;
  console.error(`Switchback needs Node.js 20.19 or later, but ${runtime} is running it. Start it with node.`);
  process.exit(2);
}

module.exports = { requireNode };
