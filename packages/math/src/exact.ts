// A number holds every integer only up to 2^53. Work that might pass that is done in bigints, and a result goes back
// to being a number only if it fits.

export type Integer = number | bigint;

/** Results have the type of the arguments, but are not their literals: `gcd(4, 6)` is a `number`, not a `4 | 6`. */
export type Like<Argument extends Integer> = Argument extends bigint ? bigint : number;

export function expectExact(value: number): void {
  if (Number.isSafeInteger(value)) return;
  if (typeof value !== "number") throw new RangeError(`the ${typeof value} ${value} is not an integer of type number`);
  const fault = Number.isInteger(value) ? "past 2^53, where a number may have been rounded" : "not an integer";
  throw new RangeError(`${value} is ${fault}`);
}

export function toBigInt(value: Integer): bigint {
  if (typeof value !== "bigint") expectExact(value);
  return BigInt(value);
}

/** A bigint if any of the arguments was one, and otherwise a number. */
export function resultLike<Argument extends Integer>(result: bigint, inputs: readonly Argument[]): Like<Argument> {
  if (inputs.some((input) => typeof input === "bigint")) return result as Like<Argument>;
  const value = Number(result);
  if (!Number.isSafeInteger(value)) throw new RangeError(`the result, ${result}, is past 2^53: pass bigints to get it`);
  return value as Like<Argument>;
}
