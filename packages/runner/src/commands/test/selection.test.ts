import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { selectTests } from "./selection.ts";

const root = mkdtempSync(join(tmpdir(), "switchback-test-"));
afterAll(() => rmSync(root, { recursive: true }));
const YEARS = { "day01-a": 2018, "2018-day02-b": 2018, "day02-b": 2019, "game-2048": undefined };
for (const [name, year] of Object.entries(YEARS)) {
  mkdirSync(join(root, "puzzles", name, "src"), { recursive: true });
  writeFileSync(join(root, "puzzles", name, "src", "puzzle.ts"), "");
  const day = year && Number(/day(\d+)/.exec(name)[1]);
  writeFileSync(join(root, "puzzles", name, "package.json"), JSON.stringify({ switchback: { year, day } }));
}
mkdirSync(join(root, "packages", "search"), { recursive: true });

test("in the workspace, a year selects its puzzles once each, beside whatever else is named", () => {
  const folders = ["puzzles/day01-a", "puzzles/2018-day02-b", "packages/search", "puzzles/game-2048"];
  expect(selectTests({ kind: "workspace", root }, ["2018", "search", "2018/1", "2048"])).toEqual({
    forTurbo: folders.map((folder) => join(root, folder)),
    forVitest: [],
  });
});

test("in a user's repository, vitest gets the year's puzzles, and a year with none is refused", () => {
  const home = { kind: "repository", root, scripts: join(root, "installed") };
  expect(selectTests(home, ["2018"])).toEqual({
    forTurbo: [],
    forVitest: ["puzzles/day01-a/", "puzzles/2018-day02-b/"],
  });
  expect(() => selectTests(home, ["2017"])).toThrow("There is no puzzle of 2017 here.");
});
