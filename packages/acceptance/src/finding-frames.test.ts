// A simulation is watched in order to find something.
import { beforeAll, describe, expect, test } from "vitest";
import { clipped, hasBrowser, overflowing, PHONE, useBrowser } from "./browser.fixture.ts";
import { sandbox } from "./sandbox.fixture.ts";

const LONG_TITLE = "A title that is much too long for one line of a phone, and that ends in the number of its step";

/** 60 dots are scattered anew in each of 3,000 frames, but at step 1,234 they form a block. */
const DOTS = `() => {
  let seed = 1;
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  for (let step = 0; step < 3000; step++) {
    const rows = Array.from({ length: 30 }, () => new Array(step === 0 ? 200 : 30).fill(false));
    for (let dot = 0; dot < 60; dot++) {
      const [x, y] = step === 1234 ? [dot % 10, Math.floor(dot / 10)] : [random(30), random(30)];
      rows[y][x] = true;
    }
    rows[29].splice(0, 2, "^", "v");
    showGrid(rows, [[-1, 0]].slice(step), "${LONG_TITLE}: " + step);
  }
  throw new Error("<b>stuck</b>");
}`;

const SPECKS = `() => {
  const row = (y) => (y % 95 === 50 ? ".".repeat(y) + "#" : "").padEnd(1901, ".");
  showGrid(Array.from({ length: 1901 }, (_, y) => row(y)));
  return 1;
}`;

describe.skipIf(!hasBrowser)("the replay of a simulation", () => {
  const box = sandbox();
  const openFile = useBrowser();
  const open = (name, options) => openFile(box.path(`${name}.html`), options);
  const reads = (read) => expect.poll(read, { timeout: 30_000 });
  const stepOf = async (page) => Number(await page.inputValue("#step-box"));

  beforeAll(async () => {
    for (const [name, part] of Object.entries({ dots: DOTS, specks: SPECKS })) {
      box.puzzle(name, `parse: String, part1: ${part}`, { prelude: 'import { showGrid } from "@switchback/puzzle";' });
      await box.run(`solve ${name} - --out ${name}.html`, { input: "x" });
    }
  });

  test("a step is reached by the chart, the box, a jump or a link", async () => {
    const page = await open("dots", { viewport: { width: 700, height: 500 } });
    const { width } = await page.locator("#chart").boundingBox();
    await page.click("#chart", { position: { x: (1234 / 2999) * width + 4, y: 10 } });
    expect(await stepOf(page)).toBe(1234);
    await page.keyboard.press("g");
    await page.keyboard.type("2000\n");
    for (const key of ["PageDown", "[", "ArrowRight"]) await page.keyboard.press(key);
    await reads(() => page.url()).toMatch(/#step=2091$/);
    await page.reload();
    expect(await page.textContent("#frame-title")).toMatch(/: 2091$/);
    await page.getByRole("button", { name: "Oddest: 1234" }).click();
    expect(await stepOf(page)).toBe(1234);
  });

  test("Play shows every frame, and says so at a speed that skips", async () => {
    const page = await open("dots", { fragment: "#step=2979" });
    await page.$eval("#frame-title", (title) => {
      window.seen = new Set();
      new MutationObserver(() => window.seen.add(title.textContent)).observe(title, { childList: true });
    });
    await page.keyboard.press("Space");
    await reads(() => stepOf(page)).toBe(2999);
    expect(await page.evaluate("seen.size")).toBe(20);
    for (const key of ["ArrowUp", "Space"]) await page.keyboard.press(key);
    expect(await page.textContent("#status")).toContain("skipping steps");
  });

  test("on a phone, held either way, the error, the title and the key can be read", async () => {
    const page = await open("dots", PHONE);
    expect(await page.textContent("#warning")).toMatch(/^The run ended in an error: .*<b>stuck<\/b>/);
    expect(await page.textContent("#frame-title")).toBe(`${LONG_TITLE}: 0 · Marked, but not on the map: -1,0`);
    expect(await page.$eval("#frame-title", (title) => title.scrollWidth - title.clientWidth)).toBe(0);
    await page.locator("#key").waitFor();
    const key = await page.$$eval("#key li", (all) =>
      all.map((each) => [getComputedStyle(each, "::before").backgroundColor, each.textContent]),
    );
    expect([...new Map(key).values()]).toEqual(["^", "v"]);
    expect([await overflowing(page), await clipped(page)]).toEqual([[], []]);
    await page.setViewportSize({ width: 640, height: 360 });
    expect(await overflowing(page)).toEqual([]);
    expect((await page.locator("#stage").boundingBox()).height).toBe(360);
  });

  test("20 solid cells on a map of 1,901×1,901 can be seen at Fit, and a run that ended well has no warning", async () => {
    const page = await open("specks", { viewport: { width: 600, height: 400 } });
    const countDark = (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, index) => index % 4 === 0 && red < 140 && data[index + 3] === 255).length;
    };
    await reads(() => page.$eval("#map", countDark)).toBeGreaterThanOrEqual(20 * 9);
    expect(await page.isVisible("#warning")).toBe(false);
  });
});
