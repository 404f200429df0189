// Both pages in a second browser engine, driven over WebDriver BiDi.
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findProgram, hasBrowser } from "./browser.fixture.ts";
import { sandbox } from "./sandbox.fixture.ts";

describe.skipIf(!hasBrowser)("in Firefox", () => {
  const box = sandbox({ puzzles: ["ricochet-robots", "day24-blizzard-basin"] });
  const running = {};
  const faults = [];
  beforeAll(async () => {
    const executablePath = findProgram("firefox-esr", "firefox", "firefox.exe");
    if (!executablePath) throw new Error("The pages' tests need firefox-esr or firefox on the PATH.");
    const { launch } = await import("puppeteer-core");
    running.browser = await launch({ browser: "firefox", executablePath });
    running.page = await running.browser.newPage();
    running.page.on("pageerror", (error) => faults.push(error.message));
  }, 120_000);
  afterAll(() => running.browser?.close());

  const open = (file, fragment = "") => running.page.goto(pathToFileURL(box.path(file)).href + fragment);
  const reads = (expression) => expect.poll(() => running.page.evaluate(expression), { timeout: 30_000 });

  test("a replay opens at a linked step, and makes another", async () => {
    await box.run("solve 2022/24 - --part 1 --out replay.html", { input: "#.####\n#..<.#\n#>...#\n####.#" });
    await open("replay.html", "#step=1");
    await running.page.keyboard.press("ArrowRight");
    await reads("document.querySelector('#status').textContent").toMatch(/^Step 2 of/);
    await reads("location.hash").toBe("#step=2");
    expect(faults).toEqual([]);
  });

  test("Ricochet's page makes a move by the keyboard", async () => {
    await box.run("play ricochet --out board.html");
    await open("board.html", `#${new URLSearchParams({ v: "1", position: "0765+42+2E21BD0F+93" })}`);
    for (const key of ["p", "r", "ArrowUp"]) await running.page.keyboard.press(key);
    await reads("new URLSearchParams(location.hash.slice(1)).get('moves')").toBe("Ru");
    expect(faults).toEqual([]);
  });
});
