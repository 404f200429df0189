import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { clipped, hasBrowser, overflowing, PHONE, swipe, useBrowser } from "./browser.fixture.ts";
import { answersOf, sandbox } from "./sandbox.fixture.ts";

const box = sandbox({ puzzles: ["ricochet-robots", "day23-long-walk"] });

test("play says how to open its page, and refuses a puzzle with none or a file of another kind", async () => {
  expect((await box.run("play ricochet")).stdout).toMatch(/Open it.*\nfile:.*ricochet-robots\.html/);
  expect(await box.run("play day23")).toMatchObject({ status: 2, stderr: expect.stringContaining("has no page") });
  expect(await box.run("play ricochet --out game.json")).toMatchObject({ status: 2 });
  expect(box.has("game.json")).toBe(false);
});

describe.skipIf(!hasBrowser)("Ricochet's page", () => {
  const openFile = useBrowser();
  const open = (options) => openFile(box.path("page.html"), options);
  const linkTo = (position) => `#${new URLSearchParams({ v: "1", position })}`;
  const HARD = "7650+42+E2302B12+C9";
  const CORNER = "+-+-+-+\n|R    |\n+ + + +\n|B   r|\n+-+-+-+";
  const TABLE = "0765+42+2E21BD0F+93";
  const FINISHED = "#v=1&position=4B5A%2B53%2B27E4F1B4EC%2B16&tiles=4b5a&moves=BuRdRlRuRrYuYr";
  beforeAll(() => box.run("play ricochet --out page.html"));

  const fieldOf = async (page, name) => new URLSearchParams(await page.evaluate("location.hash.slice(1)")).get(name);
  const shows = (page, position) => expect.poll(() => fieldOf(page, "position"), { timeout: 30_000 }).toBe(position);
  const screenOf = async (page) => ({
    panel: await page.locator("aside").ariaSnapshot(),
    walls: await page.getAttribute("#board .walls", "d"),
    pieces: await page.$$eval("#board :is(.robot, .goal)", (all) => all.map(({ style }) => style.transform)),
  });

  const says = (page, text) => expect.poll(() => page.textContent("#status"), { timeout: 30_000 }).toMatch(text);

  /** Waits until a tap would no longer be the second half of a double tap. */
  const uncovered = (page) => page.waitForFunction(() => document.querySelector(".cover") === null);

  async function pointOf(page, x, y) {
    const { e, f, a } = await page.$eval("#board", (board) => {
      const { e, f, a } = board.getScreenCTM();
      return { e, f, a };
    });
    return { x: e + a * (x + 0.5), y: f + a * (y + 0.5) };
  }

  async function copied(page) {
    await page.click("#to-setup");
    await page.click("#text");
    const text = await page.inputValue("#position");
    await page.keyboard.press("Escape");
    return text;
  }

  async function paste(page, text) {
    await page.click("#to-setup");
    await page.click("#text");
    await page.fill("#position", text);
    await page.click("#load");
  }

  const byTouch = {
    options: PHONE,
    press: (page, name) => page.getByRole("button", { name, exact: true }).tap(),
    tap: (page, { x, y }) => page.touchscreen.tap(x, y),
    drag: (page, from, to) => swipe(page, [from, to]),
  };
  const byMouse = {
    options: { viewport: { width: 1100, height: 700 } },
    press: (page, name) => page.getByRole("button", { name, exact: true }).click(),
    tap: (page, { x, y }) => page.mouse.click(x, y),
    async drag(page, from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
    },
  };

  test.each([
    ["touch at 360 px", byTouch],
    ["mouse", byMouse],
  ])("goes from the tiles to the command's solution by %s", async (_how, { options, press, tap, drag }) => {
    const page = await open({ ...options, fragment: linkTo("0123+40+000FF0FF+14") });
    await press(page, "Set up");
    await press(page, "Pick tiles");
    for (const tile of ["1A", "4B", "3D", "2B"]) await press(page, `Tile ${tile}`);
    await drag(page, await pointOf(page, 0, 0), await pointOf(page, 2, 3));
    await tap(page, await pointOf(page, 3, 6));
    expect(await overflowing(page)).toEqual([]);
    const position = await copied(page);
    expect(position).toBe("07E5+42+320FF0FF+63+diagonals");
    const [length] = answersOf(await box.run(["solve", "ricochet", position, "--json"]));

    await press(page, "Play");
    await drag(page, await pointOf(page, 2, 3), await pointOf(page, 2, 5));
    expect(await page.textContent("#count")).toBe("1 move");
    await press(page, "Solve");
    await says(page, `The best is ${length} moves`);
    await page.getByText(/Solution 1 of \d/).waitFor();
    await press(page, "Last step");
    expect(await page.textContent("#moves [aria-current]")).toMatch(`${length} blue`);
    expect(await overflowing(page)).toEqual([]);
    await press(page, "Next round");
    expect(await copied(page)).toMatch(/^07E5\+4.\+....63..\+(?!63)/);
  });

  test("is played by keys, with hints by degrees, and a reload loses nothing", async () => {
    const page = await open({ fragment: linkTo(CORNER) });
    for (const hint of [/^It takes 2 moves from here\.$/, /Only red must move\.$/, /Next: red right\.$/]) {
      await page.keyboard.press("h");
      await says(page, hint);
    }
    await page.keyboard.press("ArrowDown");
    await says(page, "The red robot cannot go down");
    for (const key of ["b", "ArrowRight", "u", "r", "ArrowRight"]) await page.keyboard.press(key);
    await page.reload();
    await page.keyboard.press("ArrowDown");
    await says(page, "Solved in 2; the best is 2.");
  });

  describe("loses no work", () => {
    const pickTiles = async (page) => {
      await page.click("#tiles");
      await page.getByRole("button", { name: "Tile 3A" }).click();
      await page.click("#lay-tiles");
    };
    const inTurn =
      (...selectors) =>
      async (page) => {
        for (const selector of selectors) await page.click(selector);
      };

    test.each([
      ["Deal", "#to-setup", inTurn("#deal")],
      ["Blank", "#to-setup", inTurn("#blank", "#make-blank")],
      ["Pick tiles", "#to-setup", pickTiles],
      ["Load", "#to-setup", (page) => paste(page, CORNER)],
      ["Next round", "#to-playing", inTurn("#next-round")],
      ["Restart", "#to-playing", inTurn("#restart")],
    ])("to %s: undo and Back return, and redo and Forward go on", async (_name, mode, act) => {
      const page = await open({ fragment: `${linkTo(TABLE)}&moves=RuGd` });
      await page.click(mode);
      const before = await screenOf(page);
      await act(page);
      const after = await screenOf(page);
      expect(after).not.toEqual(before);
      const steps = [
        [() => page.goBack(), before],
        [() => page.goForward(), after],
        [() => page.reload(), after],
        [() => page.click("#undo"), before],
        [() => page.keyboard.press("Control+y"), after],
      ];
      for (const [step, expected] of steps) {
        await step();
        await expect.poll(() => screenOf(page), { timeout: 30_000 }).toEqual(expected);
      }
    });

    test("to Back, which Undo takes back even after a reload, or to a change of mode, which keeps Redo", async () => {
      const page = await open();
      const dealt = await fieldOf(page, "position");
      await paste(page, TABLE);
      await byMouse.tap(page, await pointOf(page, 0, 0));
      await page.selectOption("#robot-count", "2");
      await says(page, "The goal is for red until the blue robot comes back.");
      await page.selectOption("#robot-count", "4");
      const entered = await fieldOf(page, "position");
      expect(JSON.parse(entered).goal).toEqual({ at: [0, 0], robot: "blue" });
      await page.goBack();
      await shows(page, dealt);
      await page.reload();
      await page.keyboard.press("u");
      await shows(page, entered);
      for (const key of ["u", "p", "e", "Control+y"]) await page.keyboard.press(key);
      await shows(page, entered);
    });

    test("to a double tap, on a cell or on Make it", async () => {
      const page = await open({ ...PHONE, fragment: `${linkTo(TABLE)}&mode=setup&tool=robot&robot=G` });
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 3_600_000);
      const tapTwice = async (point) => {
        for (const each of [point, point]) await byTouch.tap(page, each);
        await page.clock.runFor(1000);
      };
      await tapTwice(await pointOf(page, 5, 5));
      expect([await fieldOf(page, "position"), await fieldOf(page, "tool")]).toEqual(["0765+42+2E55BD0F+93", null]);
      await page.tap("#blank");
      await page.clock.runFor(1000);
      const { x, y } = await page.locator("#make-blank").boundingBox();
      await tapTwice({ x: x + 10, y: y + 10 });
      expect(JSON.parse(await fieldOf(page, "position")).goal.at).toEqual([3, 9]);
    });

    test("to a reload: the hints, the chosen robot, an open solution and the switches stay", async () => {
      const page = await open({ fragment: linkTo(CORNER) });
      for (const key of ["h", "h", "b"]) await page.keyboard.press(key);
      await page.reload();
      await says(page, /Only red must move\.$/);
      expect(await page.getAttribute("#robot-blue", "aria-pressed")).toBe("true");
      await page.click("#solve");
      await page.click("#forward");
      await page.reload();
      await says(page, "Move 1 of 2: red right.");
      await page.click("#to-setup");
      await page.uncheck("#diagonals");
      await page.reload();
      expect(await page.isChecked("#diagonals")).toBe(false);
    });

    test("to Enter, which solves after a click on Deal", async () => {
      const page = await open({ fragment: linkTo(TABLE) });
      await inTurn("#to-setup", "#deal")(page);
      const dealt = await fieldOf(page, "position");
      await page.keyboard.press("Enter");
      expect([await fieldOf(page, "position"), await page.isVisible("#playing")]).toEqual([dealt, true]);
      await says(page, /Solving|The best is|no solution/);
    });

    test("to a double tap, on the fourth tile or on Next round", async () => {
      const page = await open({ ...PHONE, fragment: linkTo(TABLE) });
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 3_600_000);
      const tap = async (name, times = 1) => {
        const { x, y, width, height } = await page.getByRole("button", { name, exact: true }).boundingBox();
        for (let count = 0; count < times; count++) await page.touchscreen.tap(x + width / 2, y + height / 2);
        await page.clock.runFor(1000);
      };
      for (const name of ["Set up", "Pick tiles", "Tile 1A", "Tile 4B", "Tile 3B"]) await tap(name);
      await tap("Tile 2A", 2);
      await tap("Undo");
      await shows(page, TABLE);
      await tap("Play");
      await tap("Next round", 2);
      expect(await page.textContent("#score")).toContain("Round 2 of 17");
    });
  });

  test("a finished round has an ending, and the next starts from the player's robots", async () => {
    const page = await open({ fragment: FINISHED });
    await says(page, "Solved in 7; the best is 6.");
    await page.keyboard.press("ArrowDown");
    expect(await page.textContent("#count")).toBe("7 moves");
    await page.click("#solve");
    await page.click("#play");
    await says(page, "Move 6 of 6");
    await page.click("#next-round");
    expect(await page.textContent("#score")).toBe("Round 2 of 17 · 1 solved in 7 moves, best 6");
    expect(await fieldOf(page, "position")).toContain("+04E4B116EC+");
  });

  test("asks for the next goal on a board without tiles, and names the rule of a result", async () => {
    const page = await open({ fragment: `${linkTo(CORNER)}&mustRicochet=1&moves=RrRd` });
    await says(page, "Solved in 2; the best is 2. “Must turn” is on.");
    for (const key of ["n", "p"]) await page.keyboard.press(key);
    await says(page, "This round has no goal yet");
    await byMouse.tap(page, await pointOf(page, 0, 0));
    await page.keyboard.press("p");
    expect(await page.textContent("#score")).toBe("Round 2 · 1 solved in 2 moves, best 2");
  });

  test("a goal that is tapped after a win begins the next round, and its best can come later", async () => {
    const page = await open({ fragment: `${FINISHED}&mode=setup` });
    await byMouse.tap(page, await pointOf(page, 0, 0));
    expect(JSON.parse(await fieldOf(page, "position"))).toMatchObject({
      robots: { red: [4, 0] },
      goal: { at: [0, 0] },
    });
    await page.keyboard.press("p");
    expect(await page.textContent("#score")).toMatch(/^Round 2 .* 1 solved in 7 moves, best 0\+$/);
    for (const key of ["u", "p"]) await page.keyboard.press(key);
    await says(page, "the best is 6");
    await page.keyboard.press("Control+y");
    expect(await page.textContent("#score")).toMatch(/^Round 2 .* best 6$/);
  });

  test("a second tap on a robot chooses the printed goal under it", async () => {
    const page = await open({ fragment: `${linkTo("0765+42+9321BD0F+93")}&mode=setup` });
    await byMouse.tap(page, await pointOf(page, 0, 0));
    await byMouse.tap(page, await pointOf(page, 3, 9));
    await says(page, "tap it again for the goal under it");
    await uncovered(page);
    await byMouse.tap(page, await pointOf(page, 3, 9));
    await shows(page, "0765+42+9321BD0F+93");
  });

  test("reads what it writes, as the command does", async () => {
    const page = await open({ fragment: linkTo(TABLE) });
    await paste(page, "CDEF+40+14FF0FF0+31");
    await says(page, "diagonals are off");
    await page.selectOption("#tool", "walls");
    await byMouse.tap(page, await pointOf(page, 0.4, 0));
    await page.check("#must-ricochet");
    const [link, json] = [await page.evaluate("location.href"), await copied(page)];
    const answers = [];
    for (const text of [link, json]) {
      await page.click("#deal");
      await paste(page, text);
      expect([await copied(page), await fieldOf(page, "tiles")]).toEqual([json, "cdef"]);
      box.write("copied.txt", text);
      answers.push(...answersOf(await box.run("solve ricochet copied.txt --json")));
    }
    expect(answers[1]).toBe(answers[0]);
    await page.keyboard.press("Enter");
    await says(page, `The best is ${answers[0]} moves`);
  });

  test("forgives a slip and a drag that comes back, and a tap chooses a robot while setting up", async () => {
    const page = await open({ ...PHONE, fragment: linkTo(TABLE) });
    const green = await pointOf(page, 1, 2);
    const below = (pixels) => ({ x: green.x, y: green.y + pixels });
    for (const pixels of [9, 12]) {
      await swipe(page, [green, below(pixels)]);
      await uncovered(page);
    }
    await page.mouse.move(green.x, green.y);
    await page.mouse.down();
    for (const { x, y } of [below(80), below(3)]) await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
    expect([await page.textContent("#count"), await fieldOf(page, "robot")]).toEqual(["0 moves", "G"]);

    await page.tap("#to-setup");
    await uncovered(page);
    await byTouch.tap(page, green);
    await says(page, "Tap a cell for the green robot");
    await byTouch.tap(page, await pointOf(page, 5, 5));
    await shows(page, "0765+42+2E55BD0F+93");
  });

  test.each([
    [320, 568],
    [568, 320],
  ])("fits a phone of %i by %i, and has a way back from a zoom", async (width, height) => {
    const page = await open({ ...PHONE, viewport: { width, height }, fragment: FINISHED });
    const whole = await pointOf(page, 15, 15);
    expect(whole.x - (await pointOf(page, 0, 0)).x).toBeGreaterThan(15 * 15);
    const dialogs = ["tiles", "blank", "text"].flatMap((name) => [name, `close-${name}`]);
    for (const button of ["solve", "last", "next-round", "to-setup", ...dialogs]) {
      await page.tap(`#${button}`);
      expect([...(await clipped(page)), ...(await overflowing(page))], button).toEqual([]);
    }
    await uncovered(page);
    const [from, to] = [await pointOf(page, 6, 6), await pointOf(page, 9, 9)];
    await swipe(page, [from, await pointOf(page, 2, 2)], [to, await pointOf(page, 13, 13)]);
    expect(await clipped(page)).toEqual(["floor"]);
    await page.tap("#fit");
    expect([await pointOf(page, 15, 15), await page.isVisible("#fit")]).toEqual([whole, false]);
  });

  test("edits walls, diagonals and rules on a board of any size", async () => {
    const page = await open({ fragment: linkTo(CORNER) });
    await page.click("#to-setup");
    await page.click("#blank");
    await page.fill("#width", "5000");
    await page.click("#make-blank");
    expect(await page.textContent("#blank-message")).toContain("4096 cells allowed");
    await page.fill("#width", "3");
    await page.fill("#height", "3");
    await page.click("#make-blank");
    await page.selectOption("#tool", "green");
    await byMouse.tap(page, await pointOf(page, 1, 1));
    await page.selectOption("#tool", "walls");
    await byMouse.tap(page, await pointOf(page, 0.4, 0));
    await page.check("#no-rebounds");
    await page.reload();
    expect(JSON.parse(await copied(page))).toMatchObject({
      walls: [11, 9, 3, 8, 0, 2, 12, 4, 6],
      diagonals: [{ at: [1, 1], slant: "/", color: "green" }],
      noRebounds: true,
    });
  });

  test("a long solve shows its progress, leaves the page alive, and can be cancelled", async () => {
    const page = await open({ fragment: linkTo(HARD) });
    await page.click("#solve");
    await says(page, /It takes at least \d+ moves/);
    await page.click("#cancel");
    await says(page, "Cancelled");
    await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
    await page.click("#robot-red");
    await says(page, /^Bring the blue robot/);
  });

  test("running out of memory is a message", async () => {
    const page = await open({ fragment: linkTo(HARD) });
    await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 0.02 }));
    await page.reload();
    await page.click("#solve");
    await says(page, /^Out of memory\. It takes at least \d+ moves\. The command line can go further\.$/);
  });

  test("a bad link or paste gets a message, and its text stays text", async () => {
    const page = await open({ fragment: linkTo("<img src=x>") });
    await says(page, /The link cannot be read.*"<img src=x>"/);
    await paste(page, "\r\n  <b>bold</b>");
    expect(await page.textContent("#text-message")).toMatch(/^Line 2: expected .*"<b>bold<\/b>"/);
    await page.goto(`${page.url().split("#")[0]}#v=2&position=${HARD}`);
    await says(page, "format version 2");
    expect([await page.locator("img").count(), page.url()]).toEqual([0, expect.stringContaining("#v=2")]);
  });

  test("opens a link of format version 1", async () => {
    const link = readFileSync(new URL("stored-formats/link.v1.txt", import.meta.url), "utf8").trim();
    const page = await open({ fragment: link });
    expect(await page.textContent("#count")).toBe("2 moves");
    await page.click("#undo");
    expect(await page.textContent("#count")).toBe("1 move");
    expect(JSON.parse(await copied(page))).toMatchObject({ goal: { at: [3, 9], robot: "blue" }, mustRicochet: true });
  });
});
