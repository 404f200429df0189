// A build is current only while every link on the way to an npm package leads where it did.
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { answersOf, sandbox } from "./sandbox.fixture.ts";

const box = sandbox();

function link(target, path) {
  box.remove(path);
  mkdirSync(dirname(box.path(path)), { recursive: true });
  symlinkSync(box.path(target), box.path(path), "junction");
}

test("a solve uses the package that a link leads to now", async () => {
  for (const folder of ["checkouts", "store/node_modules"]) {
    for (const value of ["old", "new"]) {
      box.write(`${folder}/${value}/package.json`, "{}");
      box.write(`${folder}/${value}/index.js`, `exports.value = "${value}";`);
    }
  }
  link("shelf/current", "node_modules/chained");
  const own = "puzzles/linked/node_modules";
  box.write(`${own}/.keep`, "");
  // Each import, with the link that moves and the folder that holds its two targets.
  const ways = [
    ["direct", "node_modules/direct", "checkouts"],
    ["chained", "shelf/current", "checkouts"],
    ["@scope/installed", `${own}/@scope/installed`, "store/node_modules"],
    ["#alias", "node_modules/aliased", "checkouts"],
  ];
  const values = ways.map(([name]) => `require("${name}").value`);
  box.puzzle("linked", `parse: String, part1: () => [${values}].join()`);
  box.write("puzzles/linked/package.json", JSON.stringify({ imports: { "#alias": "aliased" } }));
  for (const [, path, folder] of ways) link(`${folder}/old`, path);

  const solve = async () => answersOf(await box.run("solve linked - --json", { input: "x" }));
  expect(await solve()).toEqual(["old,old,old,old"]);
  for (const [moved, [, path, folder]] of ways.entries()) {
    link(`${folder}/new`, path);
    expect(await solve(), path).toEqual([ways.map((_, index) => (index <= moved ? "new" : "old")).join()]);
  }
});
