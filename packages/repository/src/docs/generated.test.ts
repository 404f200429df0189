import { expect, test } from "vitest";
import { LISTED_PUZZLES, read } from "../checkout.ts";
import { generatedFiles } from "./generated.ts";

test.each(Object.entries(await generatedFiles()))("%s is current (if not: pnpm update-docs)", (path, text) => {
  expect(read(path)).toBe(text);
});

test.each(LISTED_PUZZLES)("the README lists %s", (folder) => {
  expect(read("README.md")).toContain(`](${folder}/README.md) |`);
});

test("the picture of the packages has the namespace without which no browser draws it", () => {
  expect(read("docs/packages.svg")).toContain('xmlns="http://www.w3.org/2000/svg"');
});
