export { bisect } from "./bisect.ts";
export { chineseRemainder, gcd, lcm, mod } from "./divisibility.ts";
export { type Interval, IntervalSet } from "./interval-set.ts";
export { type Fraction, solveLinear } from "./linear.ts";
export { permutations } from "./permutations.ts";
export { latticePoints, polygonArea } from "./polygons.ts";
