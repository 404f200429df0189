// A solver process that starts before the runner's scripts are known to be current. Its first message names one.
process.once("message", (script) => require(/** @type {string} */ (script)));
