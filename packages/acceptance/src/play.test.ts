import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { hasBrowser, overflowing, PHONE, swipe, useBrowser } from "./browser.fixture.ts";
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
  beforeAll(() => box.run("play ricochet --out page.html"));

  const says = (page, text) => expect.poll(() => page.textContent("#status"), { timeout: 30_000 }).toMatch(text);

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
    await says(page, "Solved in 2 moves");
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
  });

  test("running out of memory is a message", async () => {
    const page = await open({ fragment: linkTo(HARD) });
    await page.evaluate(() => Object.defineProperty(navigator, "deviceMemory", { value: 0.02 }));
    await page.click("#solve");
    await says(page, "Out of memory");
  });

  test("a bad link or paste gets a message, and its text stays text", async () => {
    const page = await open({ fragment: linkTo("<img src=x>") });
    await says(page, /This link cannot be read.*"<img src=x>"/);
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
    expect(JSON.parse(await copied(page))).toMatchObject({ goal: { at: [3, 9], robot: "blue" }, mustRicochet: true });
  });
});
