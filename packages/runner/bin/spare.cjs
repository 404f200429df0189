// A solver process that starts before the runner's scripts are known to be current. Its first message names one.
const { requireCached } = require("./code-cache.cjs");

process.once("message", (script) => requireCached(/** @type {string} */ (script)));
