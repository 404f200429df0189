const UNITS = { base: 100, twin: 100, "plus-5": 105, "plus-10": 110 };

/** Contenders whose true ratios are known, because they repeat one unit of work a different number of times. */
export function knownRatios(unit: () => number): object[] {
  return Object.entries(UNITS).map(([name, units]) => ({
    name,
    idea: `The true ratio to base is ${(units / UNITS.base).toFixed(2)}.`,
    prepare: () => repeated(unit, units),
  }));
}

/** Returns work whose answer is the same however many times it repeats the unit. */
export function repeated(unit: () => number, times: number): () => number {
  return () => {
    let answer = 0;
    for (let count = 0; count < times; count++) answer = Math.max(answer, unit());
    return answer;
  };
}
