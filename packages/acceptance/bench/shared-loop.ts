const STEPS = 1_000_000;

export function scramble(value: number): number {
  return Math.imul(value ^ (value >>> 15), 0x2c1b3c6d) + 1;
}

export function scrambled(steps: number): number {
  let value = 1;
  for (let count = 0; count < steps; count++) value = scramble(value) | 0;
  return value >>> 0;
}

export function repeat(step: (value: number) => number): number {
  let value = 1;
  for (let count = 0; count < STEPS; count++) value = step(value) | 0;
  return value;
}
