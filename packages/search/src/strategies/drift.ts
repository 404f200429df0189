// A key may repeat while the rest of the state drifts, as a glider keeps its shape but moves. What lies many cycles
// ahead is then worked out from real states that are one cycle apart.

import { describe } from "../errors.ts";
import { haveSameContents } from "./same-contents.ts";

/** A number of steps, split into a first part and then `count` whole cycles. */
export interface StepsInCycles<State> {
  readonly steps: number | bigint;
  readonly count: bigint;
  /** The real state after the first part and a few cycles. */
  after(cycles: number): State;
}

/** A state that records its last move may differ after the first cycle, and repeat only from the second on. */
const CYCLES_TO_SETTLE = 2;
const CYCLES_MEASURED = 3;

/** A state that comes back unchanged after one cycle does so after every cycle. */
export function stateAfter<State>({ steps, count, after }: StepsInCycles<State>): State {
  if (count <= CYCLES_TO_SETTLE) return after(Number(count));
  let state = after(0);
  for (let cycles = 1; ; cycles++) {
    const later = after(cycles);
    if (haveSameContents(state, later)) return state;
    if (cycles === CYCLES_TO_SETTLE) {
      throw new Error(
        `The state after ${steps} steps is unknown: its key repeats, but one cycle turns ${describe(state)} into ` +
          `${describe(later)}. Use \`valueAt(steps, measure)\` to carry a number such as a position or a sum forward`,
      );
    }
    state = later;
  }
}

/** Works in bigints, so that no product on the way is rounded. */
export function valueAfter<State>(
  { steps, count, after }: StepsInCycles<State>,
  measure: (state: State) => number | bigint,
): number | bigint {
  const valueAfterCycles = (cycles: number): number | bigint => {
    const state = after(cycles);
    const value = measure(state);
    if (typeof value === "bigint" || Number.isSafeInteger(value)) return value;
    const rule = "a whole number below 2^53 or a bigint";
    throw new RangeError(`State ${describe(state)} has the measure ${describe(value)}, not ${rule}`);
  };
  if (count <= CYCLES_MEASURED) return valueAfterCycles(Number(count));

  const values = Array.from({ length: CYCLES_MEASURED + 1 }, (_, cycles) => valueAfterCycles(cycles));
  const gains = values.slice(1).map((value, cycle) => BigInt(value) - BigInt(values[cycle]));
  if (gains.some((gain) => gain !== gains[0])) {
    throw new RangeError(`The measure must grow by the same amount in each cycle, but it goes ${values.join(", ")}`);
  }
  const result = BigInt(values[0]) + count * gains[0];
  if (typeof values[0] === "bigint") return result;
  if (Number.isSafeInteger(Number(result))) return Number(result);
  throw new RangeError(`The measure after ${steps} steps is ${result}, past 2^53: let \`measure\` return a bigint`);
}
