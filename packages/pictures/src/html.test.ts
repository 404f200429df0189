import fc from "fast-check";
import { expect, test } from "vitest";
import { drawHtml, pageOf } from "./html.ts";
import { unpackScene } from "./scene/packed.ts";
import { anyPicture, maze, randomRows, withAwkwardText } from "./scene/pictures.fixture.ts";
import { sceneOf } from "./scene/scene.ts";

const sceneIn = (html) => unpackScene(JSON.parse(html.match(/application\/json">(.*?)<\/script>/)[1]));

test("the page holds the whole scene", () => {
  fc.assert(
    fc.property(anyPicture, (picture) => {
      expect(sceneIn(drawHtml(picture))).toEqual(sceneOf(picture));
    }),
    { seed: 8, numRuns: 40 },
  );
});

test("text stays text", () => {
  const picture = withAwkwardText(maze);
  const html = drawHtml(picture);
  expect(html.match(/<\/script|<!--|<b>/g)).toEqual(["</script", "</script"]);
  expect(sceneIn(html).captions[0]).toContain("</script><!-- <b>&amp;");
});

test("a script's own text cannot end its element", () => {
  const code = pageOf("", 'return "</SCRIPT><!--<script>"').match(/<script>(.*)<\/script>/)[1];
  expect(code).not.toMatch(/<\/script|<!--/i);
  expect(new Function(code)()).toBe("</SCRIPT><!--<script>");
});

test("the page refers to nothing outside itself", () => {
  expect(drawHtml(maze).match(/(src|href)="[^"]*"|https?:|url\(|@import/g)).toEqual(['href="data:,"']);
});

test("the page grows with the moves, and not with cells or waiting", () => {
  const rows = randomRows(256);
  const sizeWith = (placeAt) => {
    const path = Array.from({ length: 10_000 }, (_, step) => placeAt(step));
    return drawHtml({ ...maze, rows, pieces: [{ label: "1", path }] }).length;
  };
  const still = sizeWith((step) => [step < 9_999 ? 0 : 1, 0]);
  expect(still - drawHtml(maze).length).toBeLessThan((256 * 256) / 5);
  expect(sizeWith((step) => [step % 2, 0]) - still).toBeLessThan(10_000 * 8);
});
