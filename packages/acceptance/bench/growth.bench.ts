// Contenders whose true exponents and crossings are known, because they repeat one unit of work a known number of times.
import { repeated } from "./calibration.ts";
import { scrambled } from "./shared-loop.ts";

const LAWS = [
  { name: "linear", idea: "It overtakes cubic at 141, and quadratic at 286.", units: (size: number) => 80 * size },
  { name: "quadratic", idea: "It overtakes cubic at 70.", units: (size: number) => 0.28 * size ** 2 },
  { name: "cubic", idea: "It is the fastest below 70.", units: (size: number) => size ** 3 / 250 },
];

export default {
  title: "Known exponents and crossings",
  sizes: [25, 50, 100, 200, 400],
  contenders: LAWS.map(({ name, idea, units }) => ({
    name,
    idea,
    prepare: (size: number) => repeated(() => scrambled(100), units(size)),
  })),
};
