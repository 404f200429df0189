import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const findProgram = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

const executablePath = findProgram("chromium", "chromium-browser", "chrome.exe");

/** The pages' tests take a while, so they run in CI, or with SWITCHBACK_BROWSER=1. */
export const hasBrowser = !!process.env.SWITCHBACK_BROWSER;
if (hasBrowser && !executablePath) throw new Error("The pages' tests need chromium on the PATH.");
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Returns a function that opens a file. The test fails if the page logs an error, throws, or asks for any other. */
export function useBrowser() {
  const running = {};
  beforeAll(async () => {
    const { chromium } = await import("playwright-core");
    running.browser = await chromium.launch({ executablePath, args: OFFLINE });
  });
  afterAll(() => running.browser?.close());

  return async (file, { fragment = "", ...options } = {}) => {
    const url = pathToFileURL(file).href;
    const page = await running.browser.newPage(options);
    const faults = [];
    const isOwn = (address) => address.startsWith(url) || address.startsWith("blob:");
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url + fragment);
    return page;
  };
}

/** Real touches: each finger moves from its first point to its second. */
export async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const at = (share) =>
    fingers.map(([from, to], id) => ({ id, x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1, 1]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** The controls that reach past the side of the window. */
export const overflowing = (page) =>
  page.$$eval("h1, header > *, .row > *, .transport > *", (all) =>
    all
      .filter((each) => each.getBoundingClientRect().right > innerWidth || each.scrollWidth > each.clientWidth + 1)
      .map((each) => each.outerHTML),
  );

/** The board and the controls that cannot be seen whole without scrolling. A list of moves may scroll. */
export const clipped = (page) =>
  page.$$eval("#board .floor, :is(button, select, input, textarea, p):not(.moves *)", (all) =>
    all
      .filter((each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((each) => each.id || each.getAttribute("class") || each.outerHTML),
  );
