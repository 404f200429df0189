import { knownRatios } from "./calibration.ts";
import { scramble } from "./shared-loop.ts";

function scrambled(): number {
  let value = 1;
  for (let count = 0; count < 20_000; count++) value = scramble(value) | 0;
  return value >>> 0;
}

export default { title: "Known ratios, in a loop that allocates nothing", contenders: knownRatios(scrambled) };
