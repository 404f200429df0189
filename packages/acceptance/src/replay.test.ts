import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasBrowser, overflowing, PHONE, swipe, useBrowser } from "./browser.fixture.ts";
import { repository, sandbox, temporaryFolder } from "./sandbox.fixture.ts";

const POSITION = {
  id: "</script><!-- & \"'",
  width: 3,
  height: 3,
  walls: [9, 1, 3, 8, 0, 2, 12, 4, 6],
  robots: { red: [0, 0], blue: [0, 2] },
  goal: { at: [2, 2], robot: "red" },
};

const CASES = {
  day23: { input: "#.###\n#.>.#\n#.#.#\n#...#\n###.#", size: [5, 5], steps: 6, goals: ["3,4"], flags: ["--part", "1"] },
  ricochet: { input: JSON.stringify(POSITION), size: [3, 3], steps: 2, goals: ["2,2"], flags: [] },
  maze: { input: "S.#.G\n.....\nS.#.G", size: [5, 3], steps: 7, goals: ["4,0", "4,2"], flags: [] },
};

/** Maps whose replays have tests of their own. */
const OTHERS = {
  "2022/24": { input: "#.####\n#..<.#\n#>...#\n####.#", flags: ["--part", "1"] },
  "2024/16": { input: "#####\n#..E#\n#S###\n#####", flags: ["--part", "2"] },
  corridor: { puzzle: "maze", input: `S${".".repeat(98)}G`, flags: [] },
  crowd: { puzzle: "maze", input: new Array(32).fill("SG".repeat(32)).join("\n"), flags: [] },
};

describe.skipIf(!hasBrowser)("a replay page in Chromium", () => {
  const folder = temporaryFolder();
  const box = sandbox();
  const openFile = useBrowser();

  function open(name, options) {
    const { puzzle = name, input, flags } = CASES[name] ?? OTHERS[name];
    const file = join(folder, `${name.replace("/", "-")}.html`);
    const command = ["packages/runner/bin/switchback.cjs", "solve", puzzle, "-", ...flags, "--out", file];
    if (!existsSync(file)) execFileSync(process.execPath, command, { cwd: repository, input, stdio: "pipe" });
    return openFile(file, { viewport: { width: 600, height: 400 }, ...options });
  }

  const statusOf = (page) => page.textContent("#status");

  /** The pixels in the middle of a cell of the whole map, which is centred with a margin of 12 pixels. */
  const pixelsOf = (page, layer, [columns, rows], cell, side = 1) =>
    page.$eval(
      layer,
      async (canvas, [columns, rows, side, x, y]) => {
        await new Promise(requestAnimationFrame);
        const scale = Math.min((canvas.width - 24) / columns, (canvas.height - 24) / rows);
        const left = canvas.width / 2 + (x + 0.5 - columns / 2) * scale - (side >> 1);
        const top = canvas.height / 2 + (y + 0.5 - rows / 2) * scale - (side >> 1);
        return [...canvas.getContext("2d").getImageData(left, top, side, side).data];
      },
      [columns, rows, side, ...cell.split(",").map(Number)],
    );

  const hasPiece = async (page, size, cell) => (await pixelsOf(page, "#pieces", size, cell))[3] === 255;

  /** One row of the map as it is painted in the light theme: `#` is solid, `*` a mark and `?` a glyph. */
  async function paintedRow(page, size, y) {
    let row = "";
    for (let x = 0; x < size[0]; x++) {
      const pixels = await pixelsOf(page, "#map", size, `${x},${y}`, 21);
      const [red, , blue] = pixels;
      row += Math.min(...pixels) < 60 ? "?" : red - blue > 50 ? "*" : red < 200 ? "#" : ".";
    }
    return row;
  }

  const expectRow = (page, size, y, row) => expect.poll(() => paintedRow(page, size, y), { timeout: 30_000 }).toBe(row);

  test("frames are stepped and scrubbed both ways, under titles that stay text", async () => {
    const titles = ["<b>First</b>", "</script><!--", "Last"];
    const calls = ["#..", ".#.", ".#X"].map((row, step) => [[row, "..."], step === 1 ? [0] : [], titles[step]]);
    const part = `() => { for (const call of ${JSON.stringify(calls)}) showGrid(...call); throw new Error("stuck"); }`;
    box.puzzle("frames", `parse: String, part1: ${part}`, {
      prelude: 'import { showGrid } from "@switchback/puzzle";',
    });
    await box.run("solve frames - --out frames.html", { input: "x" });
    const page = await openFile(box.path("frames.html"), { viewport: { width: 600, height: 400 } });
    const expectFrame = async (step) => {
      await expectRow(page, [3, 2], 0, ["#..", "*#.", ".#?"][step]);
      expect(await page.textContent("#frame-title")).toBe(titles[step]);
      expect(await statusOf(page)).toBe(`Step ${step} of 2`);
    };
    await expectFrame(0);
    for (const [key, step] of Object.entries({ ArrowRight: 1, End: 2, ArrowLeft: 1, Home: 0 })) {
      await page.keyboard.press(key);
      await expectFrame(step);
    }
    await page.getByLabel("Step", { exact: true }).fill("2");
    await expectFrame(2);
  });

  test("the blizzards move, and wrap around", async () => {
    const page = await open("2022/24");
    for (const row of ["#..?.#", "#.?..#", "#?...#", "#...?#"]) {
      await expectRow(page, [6, 4], 1, row);
      await page.keyboard.press("ArrowRight");
    }
  });

  test("the walker moves at the same instant as the blizzards", async () => {
    const page = await open("2022/24");
    await page.getByLabel("Speed").selectOption("0.5");
    await page.click("#play");
    await expectRow(page, [6, 4], 1, "#.?..#");
    expect([await hasPiece(page, [6, 4], "1,0"), await hasPiece(page, [6, 4], "1,1")]).toEqual([false, true]);
  });

  test("a zoomed view follows the only piece, and a cell is described under it too", async () => {
    const page = await open("corridor");
    for (const key of [..."++++++", "End"]) await page.keyboard.press(key);
    const { y, height } = await page.locator("#stage").boundingBox();
    await page.mouse.move(580, y + height / 2);
    expect(await page.textContent("#pointer")).toMatch(/ at 99,0 · floor, goal/);
  });

  test("a still shows its answer and its cells, brightly in the dark, with no controls for steps", async () => {
    const page = await open("2024/16", { colorScheme: "dark" });
    expect([await page.textContent("#title"), await statusOf(page)]).toEqual([
      expect.stringMatching(/^4 tiles/),
      "Cells marked: 4",
    ]);
    for (const id of ["#play", "#step", "#list"]) expect(await page.isVisible(id), id).toBe(false);
    const redOfMark = async () => (await pixelsOf(page, "#map", [5, 4], "2,1"))[0];
    await expect.poll(redOfMark, { timeout: 30_000 }).toBeGreaterThan(180);
  });

  test("one of 1,024 players is found by typing its name, which is no command", async () => {
    const page = await open("crowd");
    await page.keyboard.press("l");
    await page.keyboard.type("500");
    expect(await page.textContent("[aria-selected=true]")).toBe("500 at 38,15");
    const { x, y, width, height } = await page.locator("#stage").boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    expect(await page.textContent("#pointer")).toBe("500 at 38,15 · floor");

    await page.fill("#find", "102");
    await page.keyboard.type("5");
    expect(await page.textContent("#not-found")).toBe("No such piece");
    expect(await page.locator("[aria-selected=true]").count()).toBe(0);
    for (const _ of ["close", "open"]) await page.click("#list");
    expect([await page.inputValue("#find"), await page.textContent("#not-found")]).toEqual(["", ""]);
  });

  test.each(Object.keys(CASES))("%s steps to the end, with the pieces on their goals", async (puzzle) => {
    const { size, steps, goals } = CASES[puzzle];
    const page = await open(puzzle);
    expect(await statusOf(page)).toBe(`Step 0 of ${steps} · 0 of ${goals.length} on goal`);
    for (const goal of goals) expect(await hasPiece(page, size, goal)).toBe(false);

    for (let step = 0; step < steps; step++) await page.keyboard.press("ArrowRight");
    expect(await statusOf(page)).toContain(`Step ${steps} of ${steps} · ${goals.length} of ${goals.length} on goal`);
    for (const goal of goals) await expect.poll(() => hasPiece(page, size, goal), { timeout: 30_000 }).toBe(true);

    await page.getByLabel("List the pieces").click();
    const places = await page.locator("#places [role=option]").allTextContents();
    const named = puzzle === "ricochet" ? ["column 3, row 3"] : goals;
    expect(places.map((place) => place.split(" at ")[1])).toEqual(expect.arrayContaining(named));
  });

  test("the slider, the buttons and the speed drive the replay", async () => {
    const page = await open("maze");
    await page.getByLabel("Step", { exact: true }).fill("4");
    expect(await statusOf(page)).toContain("Step 4 of");
    await page.getByLabel("Step back").click();
    expect(await statusOf(page)).toContain("Step 3 of");

    await page.getByLabel("Speed").selectOption("0.5");
    await page.keyboard.press("Home");
    await page.keyboard.press("Space");
    await page.getByRole("button", { name: "Pause" }).click();
    expect(await page.textContent("#play")).toBe("Play");

    await page.getByLabel("Speed").selectOption("50");
    await page.keyboard.press("ArrowUp");
    expect(await page.inputValue("#speed")).toBe("100");
    await page.getByRole("button", { name: "Play" }).click();
    await page.getByText("Step 7 of 7").waitFor();
  });

  test("the wheel zooms, dragging pans, and a key fits the map again", async () => {
    const page = await open("day23");
    const expectCellAt = async (x, y, cell) => {
      const pointAndRead = () => page.mouse.move(x, y).then(() => page.textContent("#pointer"));
      await expect.poll(async () => (await pointAndRead()).split(" · ")[0], { timeout: 30_000 }).toBe(cell);
    };
    await expectCellAt(100, 180, "");
    await expectCellAt(300, 180, "2,2");
    await page.mouse.wheel(0, -1000);
    await expectCellAt(100, 180, "0,2");
    await page.mouse.down();
    await page.mouse.move(100, 280);
    await page.mouse.up();
    await expectCellAt(100, 180, "0,1");
    await page.keyboard.press("0");
    await expectCellAt(100, 180, "");
  });

  test("the list takes its own arrow keys, and the current move is marked", async () => {
    const page = await open("ricochet");
    await page.keyboard.press("ArrowRight");
    expect(await page.textContent("#moves [aria-current]")).toBe("1 red right");
    await page.getByLabel("List the pieces").click();
    for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    expect(await page.textContent("[aria-selected=true]")).toBe("B at column 1, row 3");
    expect([await page.inputValue("#speed"), await page.getAttribute("#status", "role")]).toEqual(["2", "status"]);
  });

  test("on a phone nothing overflows, a tapped cell stays named, and a pinch zooms", async () => {
    const page = await open("maze", PHONE);
    expect(await overflowing(page)).toEqual([]);
    expect((await page.locator("#step").boundingBox()).width).toBeGreaterThan(300);
    const { y: top, height } = await page.locator("#stage").boundingBox();
    const y = top + height / 2;
    await page.touchscreen.tap(40, y);
    await expect.poll(() => page.textContent("#pointer")).toBe("0,1 · floor");
    await swipe(
      page,
      [
        { x: 160, y },
        { x: 100, y },
      ],
      [
        { x: 200, y },
        { x: 260, y },
      ],
    );
    await page.touchscreen.tap(60, y);
    await expect.poll(() => page.textContent("#pointer")).toBe("1,1 · floor");
  });

  test("the theme follows the system until it is switched", async () => {
    const page = await open("ricochet", { colorScheme: "dark" });
    const background = () => page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
    expect(await background()).toBe("rgb(18, 22, 28)");
    await page.keyboard.press("t");
    expect(await background()).toBe("rgb(255, 255, 255)");
  });
});
