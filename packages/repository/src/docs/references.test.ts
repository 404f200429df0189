import { join } from "node:path";
import { expect, test } from "vitest";
import { LIBRARIES, read, root } from "../checkout.ts";
import { exportsOf } from "../syntax.ts";

/** A library's exports, and the public members of its classes. */
async function namesIn(library) {
  const index = `packages/${library}/src/index.ts`;
  const classes = Object.values(await import(join(root, index))).filter((value) => /^class\b/.test(String(value)));
  const members = classes.flatMap((each) => [each, each.prototype].flatMap((part) => Object.getOwnPropertyNames(part)));
  const builtIn = ["constructor", "length", "name", "prototype"];
  return [...exportsOf(index), ...members.filter((name) => !builtIn.includes(name))];
}

/** A name that only an example uses is not described. */
function undescribed(names, page) {
  const spans = page.replace(/```[\s\S]*?```/g, "").match(/`[^`]+`/g) ?? [];
  const described = new Set(spans.flatMap((span) => span.match(/\w+/g) ?? []));
  return names.filter((name) => !described.has(name));
}

test.each(LIBRARIES)("the README of %s describes every export", async (library) => {
  expect(undescribed(await namesIn(library), read(`packages/${library}/README.md`))).toEqual([]);
});

test("an export that is missing, or only in an example, is found", () => {
  expect(undescribed(["find", "findAll", "size"], "`grid.findAll(x)`\n```ts\ngrid.size;\n```")).toEqual([
    "find",
    "size",
  ]);
});
