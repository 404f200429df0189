export { bisect } from "./bisect.ts";
export { chineseRemainder, gcd, lcm, mod } from "./divisibility.ts";
export { type Interval, IntervalSet } from "./interval-set.ts";
export { permutations } from "./permutations.ts";
export { latticePoints, polygonArea } from "./polygons.ts";
