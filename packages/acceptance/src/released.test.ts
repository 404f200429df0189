// Scripts written against a release keep working, so nothing leaves these lists. The exports' are in repository.

import { findPuzzle } from "@switchback/runner";
import { describe, expect, test } from "vitest";
import { ALL_SHIPPED, sandbox } from "./sandbox.fixture.ts";

const words = (text) => text.trim().split(/\s+/);
const including = (text) => expect.arrayContaining(words(text));

const FLAGS = {
  solve: "part variant examples json timeout threads memory show out graph watch record replace profile help",
  "solve maze": "agents map",
  "solve ricochet": "must-ricochet",
  bench: "part variant examples json out budget timeout threads memory save against vs readme help fail-slower",
  new: "year help",
  download: "help",
  submit: "part variant timeout threads memory verdict answer help",
  test: "slow force help",
  generate: "seed size out help",
};

const PUZZLES = {
  "day23-long-walk": {
    names: "day23-long-walk day23 23 2023/23 2023-day23 long walk long-walk w l d day day23-",
    variants: "cells junctions bitset pruned frontier",
    inputs: "example generated",
  },
  "multi-player-maze": {
    names: "multi-player-maze maze multi player m ma p puzzles/multi-player-maze/",
    variants: "ordered sorted bits both-ends a-star flow timetable",
    inputs: "example four-players door generated",
  },
  "ricochet-robots": {
    names: "ricochet-robots Ricochet robots r ro",
    variants: `dfs bfs goal-robot-first early-test stop-table interchangeable sorted-key fewer-objects identity
      collisions a-star primitives pair-bound trio-bound parallel`,
    inputs: "example easy generated hard",
  },
};

const box = sandbox({ puzzles: ALL_SHIPPED });
const listing = box.run("solve --json");

test.each(Object.entries(FLAGS))("%s keeps its flags", async (command, flags) => {
  const { stdout } = await box.run(`${command} --help`);
  expect([...stdout.matchAll(/^ +--([\w-]+)/gm)].map(([, flag]) => flag)).toEqual(including(flags));
});

test("the root keeps its scripts, and the command its --version", async () => {
  const { scripts, version } = JSON.parse(box.read("package.json"));
  expect(Object.keys(scripts)).toEqual(
    including("solve bench generate new download submit test lint format typecheck"),
  );
  expect((await box.run("--version")).stdout).toContain(version);
});

test("the paths that a released puzzle's manifest refers to stay", () => {
  expect(["packages/runner/bin/switchback.cjs", "vitest.config.ts"].filter((path) => !box.has(path))).toEqual([]);
});

describe.each(Object.entries(PUZZLES))("%s", (puzzle, { names, variants, inputs }) => {
  test("keeps its variants and inputs", async () => {
    const listed = (await listing).records.find((record) => record.puzzle === puzzle);
    expect(listed.inputs).toEqual(including(inputs));
    for (const part of listed.parts) expect(part.variants).toEqual(including(variants));
  });

  test.each(words(names))("answers to %s", (name) => {
    expect(findPuzzle({ kind: "workspace", root: box.root }, name).name).toBe(puzzle);
  });
});

describe("JSON and CSV keep their fields", () => {
  const fieldsOf = (records) => records.flatMap((record) => Object.keys(record));

  test("of the list", async () => {
    const { records } = await listing;
    expect(fieldsOf(records)).toEqual(including("puzzle year day title parts inputs"));
    expect(fieldsOf(records[0].parts)).toEqual(including("part variants"));
  });

  test("of solve", async () => {
    const letter = JSON.stringify(["#..#", "#..#", "####", "#..#", "#..#", "#..#"].join("\n"));
    box.puzzle("letters", `parse: lines, part1: () => ${letter}, part2: () => UNSOLVED`, { inputs: { "a.txt": "a" } });
    box.write("bad.txt", "?");
    box.write(
      "game.json",
      JSON.stringify({
        id: "a",
        width: 2,
        height: 2,
        walls: [0, 0, 0, 0],
        robots: { red: [0, 0] },
        goal: { at: [1, 0], robot: "red" },
      }),
    );
    const runs = ["day23 example bad.txt", "ricochet game.json", "letters inputs/letters/a.txt"];
    const records = [];
    for (const run of runs) records.push(...(await box.run(`solve ${run} --json`)).records);
    expect(fieldsOf(records)).toEqual(including("puzzle year input id parseMs parts error"));
    expect(fieldsOf(records.flatMap(({ parts = [] }) => parts))).toEqual(
      including("part variant answer ms stats verdict solution explanation blockLetters unsolved"),
    );
  });

  test("of bench", async () => {
    const { records } = await box.run(
      "bench day23 example --part 1 --variant frontier --budget 0.1 --timeout 60 --json --out b.csv",
    );
    const shared = `puzzle input part variant idea default answer rank ratio medianMs lowMs highMs coldMs parseMs rounds
      samples peakBytes`;
    expect(fieldsOf(records)).toEqual(including(`${shared} stats machine`));
    expect(box.read("b.csv").split("\n")[0].split(",")).toEqual(
      including(`${shared} id wholeProcess stats.states baseline.verdict baseline.ratio note error.message machine.node
        machine.cpu`),
    );
  });
});
