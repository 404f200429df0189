import { Failure } from "../failure.ts";
import type { PuzzleEntry } from "../workspace/puzzles.ts";

const FIRST_YEAR = 2015;
const FIRST_SHORT_YEAR = 2025;
/** Midnight in the site's time zone. */
const UNLOCK_HOUR_UTC = 5;

/** The path of a puzzle's page. Throws unless the site has that puzzle by now, so that it is never asked too early. */
export function unlockedPath(
  { name, year, day }: Pick<PuzzleEntry, "name" | "year" | "day">,
  now = Date.now(),
): string {
  if (!year || !day)
    throw new Failure(`${name} is not an Advent of Code puzzle: its package.json gives no year and day.`);
  if (year < FIRST_YEAR) throw new Failure(`Advent of Code began in ${FIRST_YEAR}.`);
  const days = year < FIRST_SHORT_YEAR ? 25 : 12;
  if (day > days) throw new Failure(`Advent of Code ${year} has ${days} days, so there is no day ${day}.`);
  const unlocksAt = Date.UTC(year, 11, day, UNLOCK_HOUR_UTC);
  if (now < unlocksAt)
    throw new Failure(`Day ${day} of ${year} is not unlocked until ${new Date(unlocksAt).toUTCString()}.`);
  return `/${year}/day/${day}`;
}
