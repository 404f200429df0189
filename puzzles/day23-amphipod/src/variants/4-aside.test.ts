import { testContext } from "@switchback/testing";
import { chunk, range } from "es-toolkit";
import { expect, test } from "vitest";
import { unfolded } from "../burrow.ts";
import { byDetours } from "./3-detours.ts";
import { byStandingAside } from "./4-aside.ts";

const burrows = range(4 ** 8)
  .map((digits) => range(8).map((place) => (digits >> (2 * place)) & 3))
  .filter((kinds) => kinds.toSorted().join("") === "00112233")
  .map((kinds) => chunk(kinds, 2));

test("never stopping on the way loses no burrow its least energy", { timeout: 900_000 }, () => {
  expect(burrows).toHaveLength(2520);
  const chosen = process.env.SWITCHBACK_SLOW ? burrows : burrows.filter((_, index) => index % 1000 === 100);
  for (const rooms of chosen.flatMap((folded) => [folded, unfolded(folded)])) {
    expect(byStandingAside(rooms, testContext()), JSON.stringify(rooms)).toBe(byDetours(rooms, testContext()));
  }
});
