import { knownRatios } from "./calibration.ts";
import { scrambled } from "./shared-loop.ts";

export default {
  title: "Known ratios, in a loop that allocates nothing",
  contenders: knownRatios(() => scrambled(20_000)),
};
