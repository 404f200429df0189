import { SiteError } from "./error.ts";

export interface PuzzleDate {
  year: number;
  day: number;
}

const FIRST_YEAR = 2015;
const FIRST_SHORT_YEAR = 2025;
/** Midnight in the site's time zone. */
const UNLOCK_HOUR_UTC = 5;

const daysIn = (year: number): number => (year < FIRST_SHORT_YEAR ? 25 : 12);
const unlockTime = ({ year, day }: PuzzleDate): number => Date.UTC(year, 11, day, UNLOCK_HOUR_UTC);

/** Whether the site has, or will have, a puzzle on that day. */
export function isOnCalendar({ year, day }: PuzzleDate): boolean {
  return year >= FIRST_YEAR && day >= 1 && day <= daysIn(year);
}

/** The year of the last event that has begun. */
export function latestYear(now = Date.now()): number {
  const year = new Date(now).getUTCFullYear();
  return now < unlockTime({ year, day: 1 }) ? year - 1 : year;
}

/** Throws unless the site has that puzzle by now. */
export function checkUnlocked(date: PuzzleDate, now = Date.now()): void {
  const { year, day } = date;
  if (year < FIRST_YEAR) throw new SiteError("usage", `Advent of Code began in ${FIRST_YEAR}.`);
  if (!isOnCalendar(date))
    throw new SiteError("usage", `Advent of Code ${year} has ${daysIn(year)} days, so there is no day ${day}.`);
  if (now < unlockTime(date))
    throw new SiteError(
      "usage",
      `Day ${day} of ${year} is not unlocked until ${new Date(unlockTime(date)).toUTCString()}.`,
    );
}
