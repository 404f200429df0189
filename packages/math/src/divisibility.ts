import { expectExact, type Integer, type Like, resultLike, toBigInt } from "./exact.ts";

/** The remainder from 0 to `modulus - 1`, also of a negative value, where `%` would be negative. */
export function mod(value: number, modulus: number): number;
export function mod(value: bigint, modulus: bigint): bigint;
export function mod(value: Integer, modulus: Integer): Integer {
  if (!(modulus > 0)) throw new RangeError(`a modulus must be positive, not ${modulus}`);
  if (typeof value === "number" && typeof modulus === "number") {
    expectExact(value);
    expectExact(modulus);
    const remainder = value % modulus;
    // Adding 0 turns -0 into 0.
    return remainder + (remainder < 0 ? modulus : 0);
  }
  const remainder = toBigInt(value) % toBigInt(modulus);
  return remainder < 0n ? remainder + toBigInt(modulus) : remainder;
}

/** The greatest common divisor, which is never negative. That of no values is 0. */
export function gcd<Value extends Integer = number>(...values: Value[]): Like<Value> {
  return resultLike(values.map(toBigInt).reduce(euclid, 0n), values);
}

/** The least common multiple, which is never negative. That of no values is 1. */
export function lcm<Value extends Integer = number>(...values: Value[]): Like<Value> {
  const multiple = values.map(toBigInt).reduce((a, b) => (b === 0n ? 0n : (a / euclid(a, b)) * b), 1n);
  return resultLike(abs(multiple), values);
}

/** The least x from 0 that leaves each remainder with its modulus, if there is one. Moduli may share factors. */
export function chineseRemainder<Value extends Integer = number>(
  congruences: readonly { remainder: Value; modulus: Value }[],
): Like<Value> | undefined {
  // The congruences so far hold for exactly the numbers `solution + k * period`.
  let solution = 0n;
  let period = 1n;
  for (const congruence of congruences) {
    const modulus = toBigInt(congruence.modulus);
    const shortfall = mod(toBigInt(congruence.remainder) - solution, modulus);
    const shared = euclid(period, modulus);
    if (shortfall % shared !== 0n) return undefined;
    const growth = modulus / shared;
    solution += period * mod((shortfall / shared) * inverse(period / shared, growth), growth);
    period *= growth;
  }
  const inputs = congruences.flatMap(({ remainder, modulus }) => [remainder, modulus]);
  return resultLike(solution, inputs);
}

export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

function euclid(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return abs(a);
}

/** The extended Euclidean algorithm: a factor that takes `value` to 1 modulo `modulus`. The two are coprime. */
function inverse(value: bigint, modulus: bigint): bigint {
  let [a, b, factorOfA, factorOfB] = [value, modulus, 1n, 0n];
  while (b !== 0n) [a, b, factorOfA, factorOfB] = [b, a % b, factorOfB, factorOfA - (a / b) * factorOfB];
  return factorOfA;
}
