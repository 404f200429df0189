const SMALLEST = 1e-6;

/**
 * Maps values to bar lengths above 0 and up to 1. A ladder spans many powers of ten, so the scale is logarithmic;
 * it starts at a third of the least value, so that near ties look like ties.
 */
export function logScale(values: readonly number[]): (value: number) => number {
  const logOf = (value: number): number => Math.log10(Math.max(value, SMALLEST));
  const start = logOf(Math.min(...values)) - 0.5;
  const end = logOf(Math.max(...values));
  return (value) => (logOf(value) - start) / (end - start);
}
