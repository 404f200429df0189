// Programs written against a release keep working, so nothing leaves these lists. The command line's are in acceptance.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { manifestOf, root } from "./checkout.ts";
import released from "./released-exports.json" with { type: "json" };
import { exportsOf } from "./syntax.ts";

const load = (name) => import(join(root, "packages", name, "src/index.ts"));
const missingFrom = (object, names) => names.filter((name) => !(name in object));

describe.each(Object.entries(released))("@switchback/%s", (name, { values, types, classes }) => {
  test("keeps its values", async () => {
    expect(missingFrom(await load(name), values)).toEqual([]);
  });

  test("keeps its types", () => {
    expect(exportsOf(`packages/${name}/src/index.ts`)).toEqual(expect.arrayContaining(types));
  });

  test.each(Object.entries(classes))("%s keeps its members", async (className, { members, statics = [] }) => {
    const exported = (await load(name))[className];
    expect([...missingFrom(exported.prototype, members), ...missingFrom(exported, statics)]).toEqual([]);
  });
});

test("the installed package keeps its libraries", () => {
  expect(missingFrom(manifestOf(".").exports, ["./bitset", "./graph", "./grid", "./search"])).toEqual([]);
});

test("a search, and what it finds, keep their members", async () => {
  const search = (await load("search")).breadthFirst({ start: 0, moves: () => {} });
  expect(missingFrom(search, ["cost", "depth", "stats", "find", "within", "has", "costTo", "pathTo"])).toEqual([]);
  expect(
    missingFrom(
      search.find(() => true),
      ["state", "cost", "path", "labels"],
    ),
  ).toEqual([]);
});
