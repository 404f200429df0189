// Past a limit of docs/limits.md, a command ends with the status that the page gives.
import { expect, test } from "vitest";
import { ALL_SHIPPED, sandbox } from "./sandbox.fixture.ts";

const box = sandbox({ puzzles: ALL_SHIPPED });

test.each(ALL_SHIPPED)("the generator of %s refuses a huge size", async (name) => {
  const refusal = name === "day23-amphipod" ? [2, /leave out --size/] : [3, /at most|past the limit/];
  expect(await box.run(`generate ${name} --size 100000000`)).toMatchObject({
    status: refusal[0],
    stdout: "",
    stderr: expect.stringMatching(refusal[1]),
  });
});

test.each([
  ["a state nested 1,100 deep", "deep", 3, "nested more than 1024 deep"],
  ["a circular state, which is a mistake", "circular", 1, "is circular"],
  ["a member of a BitSet past 2^32", "member", 3, "below 2^32"],
])("%s", async (_, input, status, message) => {
  const prelude = `import { BitSet } from "@switchback/bitset";
    import { ValueSet } from "@switchback/search";
    const ring = [];
    ring.push(ring);
    const tries = {
      deep: () => new ValueSet().add(Array.from({ length: 1100 }).reduce((inner) => [inner], [])),
      circular: () => new ValueSet().add(ring),
      member: () => new BitSet().add(2 ** 32),
    };`;
  box.puzzle("past", "parse: String, part1: (name) => tries[name]().size", { prelude });
  expect(await box.run("solve past -", { input })).toMatchObject({ status, all: expect.stringContaining(message) });
});
