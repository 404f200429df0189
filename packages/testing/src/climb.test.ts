import { expect, test } from "vitest";
import { climbDown } from "./climb.ts";

/** `results` holds what each rung gives, from the first to the default. */
function climb(results, expected) {
  const run = async (_kind, { variant }) =>
    typeof results[variant] === "string"
      ? { fault: { kind: results[variant], message: "why" } }
      : { value: { answer: results[variant] } };
  const part = { part: 1, variants: Object.keys(results).map((name) => ({ name })) };
  return climbDown(
    { solver: { run }, home: { kind: "workspace" }, entry: { name: "day5" } },
    { source: { label: "in.txt" }, problem: { options: {} } },
    part,
    { expected: expected && { answer: expected, objection: `the known answer is ${expected}` } },
  );
}

test("a rung that differs from the known answer, or from a rung above it, fails by name", async () => {
  await expect(climb({ plain: 1, tuned: 2 }, 1)).rejects.toThrow(
    'variant "tuned": answered 2, but the known answer is 1',
  );
  await expect(climb({ plain: 1, tuned: 2 })).rejects.toThrow('variant "plain": answered 1, but "tuned" answered 2');
});

test("a disagreement names the stress command for the two rungs", async () => {
  await expect(climb({ first: 1, plain: 1, tuned: 2 })).rejects.toThrow(
    "pnpm stress day5 in.txt --part 1 --variant plain --variant tuned",
  );
});

test("a lower rung may decline or be slow, and the rungs below a slow one are skipped", async () => {
  expect(await climb({ first: 9, slow: "time", picky: "declined", tuned: 1 }, 1)).toMatchObject({
    agreed: [{ variant: "tuned" }],
    skipped: [
      { variants: ["picky"], reason: "declined" },
      { variants: ["slow", "first"], reason: "why" },
    ],
  });
});

test("no rung may throw, and the default may not give up on a known answer", async () => {
  await expect(climb({ plain: "thrown", tuned: 1 })).rejects.toThrow('"plain": why');
  await expect(climb({ tuned: "declined" }, 1)).rejects.toThrow('"tuned": why');
  await expect(climb({ tuned: undefined }, 1)).rejects.toThrow("not solved");
});
