// A key may repeat while the rest of the state drifts, as a glider keeps its shape but moves. What lies many laps ahead
// is then worked out from real states that are one lap apart.

import { describe } from "../errors.ts";

/** A number of steps, as a first part and then `count` laps of the cycle. */
export interface Laps<State> {
  readonly steps: number | bigint;
  readonly count: bigint;
  /** The real state after the first part and a few laps. */
  after(laps: number): State;
}

/** A state that records its last move settles only in the second lap. */
const LAPS_TO_SETTLE = 2;
const LAPS_MEASURED = 3;

/** A state that comes back unchanged after one lap does so after every lap. */
export function stateAfter<State>({ steps, count, after }: Laps<State>): State {
  if (count <= LAPS_TO_SETTLE) return after(Number(count));
  let state = after(0);
  for (let laps = 1; ; laps++) {
    const later = after(laps);
    if (isSame(state, later)) return state;
    if (laps === LAPS_TO_SETTLE) {
      throw new Error(
        `The state after ${steps} steps is unknown: its key repeats, but one cycle turns ${describe(state)} into ` +
          `${describe(later)}. Use \`valueAt(steps, measure)\` to carry a number such as a position or a sum forward`,
      );
    }
    state = later;
  }
}

/** A state behind a key may hold anything, such as a `Map`, a class's instance or a reference to itself. */
function isSame(first: unknown, second: unknown): boolean {
  const compared = new Map<object, Set<object>>();
  const waiting = [[first, second]];
  for (const [a, b] of waiting) {
    if (a === b || Object.is(a, b)) continue;
    if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
    const partners = compared.get(a) ?? new Set();
    if (partners.has(b)) continue;
    compared.set(a, partners.add(b));
    const [ours, theirs] = [partsOf(a), partsOf(b)];
    if (a.constructor !== b.constructor || ours.length !== theirs.length) return false;
    for (const [at, part] of ours.entries()) waiting.push([part, theirs[at]]);
  }
  return true;
}

/** What an object shows of itself: its items, in order, and the names and values of its fields. */
function partsOf(object: object): unknown[] {
  if (ArrayBuffer.isView(object) && Symbol.iterator in object) return [...(object as Iterable<unknown>)];
  const items = Symbol.iterator in object ? [...(object as Iterable<unknown>)] : [];
  const fields = Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));
  return [object instanceof Date ? object.getTime() : items.length, ...items, ...fields.flat()];
}

/** Works in bigints, so that no product on the way is rounded. */
export function valueAfter<State>(
  { steps, count, after }: Laps<State>,
  measure: (state: State) => number | bigint,
): number | bigint {
  const valueOfLap = (laps: number): number | bigint => {
    const state = after(laps);
    const value = measure(state);
    if (typeof value === "bigint" || Number.isSafeInteger(value)) return value;
    const rule = "a whole number below 2^53 or a bigint";
    throw new RangeError(`State ${describe(state)} has the measure ${describe(value)}, not ${rule}`);
  };
  if (count <= LAPS_MEASURED) return valueOfLap(Number(count));

  const values = Array.from({ length: LAPS_MEASURED + 1 }, (_, laps) => valueOfLap(laps));
  const gains = values.slice(1).map((value, lap) => BigInt(value) - BigInt(values[lap]));
  if (gains.some((gain) => gain !== gains[0])) {
    throw new RangeError(`The measure must grow by the same amount in each cycle, but it goes ${values.join(", ")}`);
  }
  const result = BigInt(values[0]) + count * gains[0];
  if (typeof values[0] === "bigint") return result;
  if (Number.isSafeInteger(Number(result))) return Number(result);
  throw new RangeError(`The measure after ${steps} steps is ${result}, past 2^53: let \`measure\` return a bigint`);
}
