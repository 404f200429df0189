import { expect, onTestFinished, test } from "vitest";
import { eventually, isRunning, sandbox } from "./sandbox.fixture.ts";

const box = sandbox({ ownPackages: true });

test("--watch reruns on every kind of save, examples first, through a stuck run and a syntax error", async () => {
  const save = (body) =>
    box.puzzle("watched", `examples: [{ text: "1", part1: 2 }], parse: integers, part1: ([n]) => { ${body} }`);
  save("return n * 2;");
  box.write("inputs/watched/private/input.txt", "100");
  const run = box.start("solve watched --watch");
  onTestFinished(() => run.child.kill("SIGINT"));
  await run.prints("Answer  200");

  box.write("inputs/watched/private/input.txt", "101");
  await run.prints("Answer  202");

  save("return n * 3;");
  await run.prints("An example failed");
  expect(run.all).not.toContain("Answer  303");

  save('console.log("stuck in", process.pid); for (;;);');
  await run.prints("stuck in");
  save("return (;");
  await run.prints("puzzle.ts:3");
  await eventually(() => expect(isRunning(Number(/stuck in (\d+)/.exec(run.all)[1]))).toBe(false));

  save("return n + 1;");
  await run.prints("Answer  102");

  box.write("lib/step.ts", "export const step = (n) => (n === 1 ? 2 : n + 5);");
  save('return require("#lib/step.ts").step(n);');
  await run.prints("Answer  106");
  box.write("lib/step.ts", "export const step = (n) => n + 1 + (n > 1) * 6;");
  await run.prints("Answer  108");

  box.write(
    "packages/puzzle/src/text.ts",
    "export const integers = (text) => [text.length], lines = 0, paragraphs = 0;",
  );
  await run.prints("Answer  10 ");
});
