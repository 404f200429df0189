// A client for the Advent of Code site. It knows no solver, and writes no file: the caller stores what it learns.
export { checkUnlocked, isOnCalendar, latestYear, type PuzzleDate } from "./calendar.ts";
export { connect, type Site } from "./client.ts";
export { SiteError } from "./error.ts";
export { errorPageKind } from "./error-pages.ts";
export type { Pace } from "./pace.ts";
export type { Reply } from "./replies.ts";
