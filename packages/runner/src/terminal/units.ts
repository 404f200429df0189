const threeDigits = (value: number): string => (value >= 100 ? value.toFixed(0) : value.toFixed(value >= 10 ? 1 : 2));

export function showDuration(ms: number): string {
  if (ms < 1) return `${threeDigits(ms * 1000)} µs`;
  return ms < 1000 ? `${threeDigits(ms)} ms` : `${threeDigits(ms / 1000)} s`;
}

/** With thousands set apart. `toLocaleString` would cost more start-up time than most solves take. */
export function showCount(count: number): string {
  return Number.isInteger(count)
    ? String(count).replace(/\B(?=(\d{3})+$)/g, ",")
    : String(Number(count.toPrecision(4)));
}

/** Rounded to three digits: 1.25M. */
export function showMagnitude(value: number): string {
  const power = [1e3, 1e6, 1e9].filter((least) => value >= least).length;
  return `${Number((value / 1000 ** power).toPrecision(3))}${["", "k", "M", "G"][power]}`;
}

export function showRatio(ratio: number): string {
  return `${ratio >= 1000 ? showCount(Number(ratio.toPrecision(3))) : threeDigits(ratio)}×`;
}

export function showBytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20)} MiB`;
}
