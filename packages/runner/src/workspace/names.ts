// Which puzzle a typed name means.

export interface Named {
  name: string;
  year?: number;
  day?: number;
  /** A short name that means this puzzle, even if it also fits others of the same priority. */
  alias?: string;
  /** Where a short name fits several puzzles, only those of the highest priority count. */
  priority: number;
}

const DATE = /^(?:(\d{4})[/-])?(?:day)?(\d{1,2})$/;

/** The puzzles that a name, or a short form such as `23`, `day23`, `2020/23` or `maze`, could mean. */
export function matchPuzzles<Entry extends Named>(
  puzzles: readonly Entry[],
  typed: string,
  defaultYear?: number,
): Entry[] {
  const wanted = typed.toLowerCase().replace(/^(\.[\\/])?puzzles[\\/]|[\\/]$/g, "");
  const exact = withName(puzzles, wanted);
  const date = DATE.exec(wanted);
  if (exact.length > 0 && !date) return exact;

  const priorities = [...new Set(puzzles.map(({ priority }) => priority))].sort((one, other) => other - one);
  for (const priority of priorities) {
    const equals = puzzles.filter((entry) => entry.priority === priority);
    const matches = date ? matchDate(equals, date, defaultYear) : matchWords(equals, wanted);
    if (matches.length > 0) return matches;
  }
  return [];
}

function withName<Entry extends Named>(puzzles: readonly Entry[], wanted: string): Entry[] {
  return puzzles.filter(({ name }) => name.toLowerCase() === wanted);
}

/** Prefers that day of the given or default year, then a puzzle with exactly that name, and then that day of any year. */
function matchDate<Entry extends Named>(
  puzzles: readonly Entry[],
  [wanted, year, day]: RegExpExecArray,
  defaultYear?: number,
): Entry[] {
  const exact = withName(puzzles, wanted);
  const onDay = puzzles.filter((entry) => entry.day === Number(day));
  const inYear = onDay.filter((entry) => entry.year === (year ? Number(year) : defaultYear));
  if (inYear.length > 0) return inYear.some((entry) => exact.includes(entry)) ? exact : inYear;
  return exact.length > 0 || year ? exact : onDay;
}

/** Prefers an alias, then names that contain the text as whole words, and then names with a word that starts with it. */
function matchWords<Entry extends Named>(puzzles: readonly Entry[], wanted: string): Entry[] {
  const aliased = puzzles.filter(({ alias }) => alias === wanted);
  if (aliased.length > 0) return aliased;
  const whole = puzzles.filter(({ name }) => `-${name}-`.includes(`-${wanted}-`));
  return whole.length > 0 || wanted === "" ? whole : puzzles.filter(({ name }) => `-${name}`.includes(`-${wanted}`));
}
