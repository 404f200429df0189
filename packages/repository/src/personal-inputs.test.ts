import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { has, root } from "./checkout.ts";

const git = (...args) => execFileSync("git", args, { cwd: root, encoding: "utf8" });

describe.runIf(has(".git"))("personal inputs", () => {
  test("are ignored", () => {
    expect(git("check-ignore", "--no-index", "inputs/any-puzzle/private/input.txt")).toContain("input.txt");
  });

  test("are not tracked (if one is: git rm --cached it, and keep it out of pushed history)", () => {
    const tracked = git("ls-files", "inputs").split("\n");
    expect(tracked.filter((path) => /\/private(\/|$)/.test(path))).toEqual([]);
  });
});
