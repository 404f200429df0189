export { BitSet } from "./bit-set.ts";
export {
  bitCount,
  bitsOf,
  fullMask,
  hasBit,
  highestBit,
  lowestBit,
  maskOf,
  submasks,
  withBit,
  withoutBit,
} from "./mask.ts";
