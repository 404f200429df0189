import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyPicture, bent, board, hike, maze, randomRows, withAwkwardText } from "../scene/pictures.fixture.ts";
import { drawSvg } from "./draw.ts";

const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]+)/g)].map((match) => match[1]);

/** Tags nest, and what lies between them is text that XML allows. */
function expectWellFormed(svg) {
  const open = [];
  const between = svg.replace(/<(\/?)(\w+)(?: [\w-]+="[^"<]*")*(\/?)>/g, (_, closes, name, isEmpty) => {
    if (closes) expect(open.pop()).toBe(name);
    else if (!isEmpty) open.push(name);
    return "";
  });
  expect(open).toEqual([]);
  expect(between.replace(/&(amp|lt|gt|quot|#39);|\n/g, "")).not.toMatch(/[<>&\p{Cc}\p{Cs}\uffff]/u);
}

test("a trail is one line through its corners", () => {
  expect(drawSvg(hike)).toContain('d="M1 0v2h2v1"');
});

test("pieces are labelled, and moves are numbered on the board and in a list", () => {
  expect(textsOf(drawSvg(board))).toEqual(["A board", "r", "R", "B", "1", "2", "1", "red right", "2", "red down"]);
});

test("an arrow bends at a diagonal, and marked cells are filled", () => {
  const svg = drawSvg(bent);
  expect(svg).toContain('d="M0 1h2v0.852"');
  expect(svg).toContain('d="M1.64 0.64l0.72 0.72"');
  expect(svg).toContain('d="M2 0h1v1h-1z"');
  expect(svg).not.toContain('fill-opacity="0.2"');
});

test("a small maze is drawn step by step", () => {
  expect(textsOf(drawSvg(maze))).toEqual(["A maze", ...[0, 1, 2, 3, 4].flatMap((step) => [`Step ${step}`, "1", "2"])]);
});

test("a million cells take about a bit each", () => {
  const rows = randomRows(1000);
  const svg = drawSvg({ ...hike, rows });
  expect(svg.length).toBeLessThan(170_000);
  const png = Buffer.from(svg.match(/base64,([^"]+)/)[1], "base64");
  const scanlines = inflateSync(png.subarray(png.indexOf("IDAT") + 4));
  const lastRow = [...scanlines.subarray(-125)].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  expect(lastRow).toBe(rows[999].replaceAll("#", "1").replaceAll(".", "0"));
});

test("every picture is well formed", () => {
  fc.assert(
    fc.property(anyPicture, (picture) => {
      const svg = drawSvg(picture);
      expectWellFormed(svg);
      expect(svg).not.toMatch(/NaN|Infinity|undefined/);
    }),
    { seed: 8 },
  );
});

test.each([hike, board, maze])("the text of $title stays text", (picture) => {
  const svg = drawSvg(withAwkwardText(picture));
  expectWellFormed(svg);
  expect(svg).toContain("&lt;/script&gt;&lt;!-- &lt;b&gt;&amp;amp; &quot;&#39;");
});
