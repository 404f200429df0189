const UNITS = { base: 100, twin: 100, "plus-5": 105, "plus-10": 110 };

/** Contenders whose true ratios are known, because they repeat one unit of work a different number of times. */
export function knownRatios(unit: () => number): object[] {
  return Object.entries(UNITS).map(([name, units]) => ({
    name,
    idea: `The true ratio to base is ${(units / UNITS.base).toFixed(2)}.`,
    prepare: () => (): number => {
      let answer = 0;
      for (let count = 0; count < units; count++) answer = Math.max(answer, unit());
      return answer;
    },
  }));
}
