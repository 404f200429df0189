import { expect, test } from "vitest";
import { drawDot } from "./graphviz.ts";

const placeOfNode = (svg) => svg.match(/<ellipse[^>]* cx="([^"]+)"/g).map((tag) => Number(tag.split('"').at(-2)));

test("the graph's own layout is used", async () => {
  const nodes = 'a [pos="0,0!"]; b [pos="5,0!"]; a -- b';
  const [a, b] = placeOfNode(await drawDot(`graph { layout=neato; ${nodes} }`));
  expect(b - a).toBeCloseTo(5 * 72);
  expect(new Set(placeOfNode(await drawDot(`graph { ${nodes} }`))).size).toBe(1);
});

test("the result is a bare SVG element in which labels stay text", async () => {
  const svg = await drawDot('graph { a [label="</text> &amp; \\"b\\""] }');
  expect(svg).toMatch(/^<svg/);
  expect(svg).toContain("&lt;/text&gt; &amp; &quot;b&quot;");
});

test("control characters in a label do not reach the SVG", async () => {
  expect(await drawDot('graph { a [label="x\u001by\u0000z"] }')).toContain("x\ufffdy\ufffdz");
});

test("bad DOT is an error", async () => {
  await expect(drawDot("graph {")).rejects.toThrow("syntax error");
});

test("no two of 200 nodes overlap", async () => {
  const edges = Array.from({ length: 400 }, (_, edge) => `node${edge >> 1} -- node${(edge * edge + 7 * edge) % 199}\n`);
  const svg = await drawDot(`graph {\n${edges.join("")}}`);
  const labels = [...svg.matchAll(/<text[^>]* x="([^"]+)" y="([^"]+)"/g)].map((match) => match.slice(1).map(Number));
  const isCovered = ([x, y], index) =>
    labels.slice(0, index).some(([otherX, otherY]) => Math.abs(x - otherX) < 40 && Math.abs(y - otherY) < 14);
  expect([labels.length, labels.filter(isCovered)]).toEqual([200, []]);
});

test("a large graph is not laid out in layers, and one past the limit is refused", async () => {
  const star = (size) => `graph {\n${Array.from({ length: size }, (_, node) => `hub -- ${node}\n`).join("")}}`;
  const layersOf = async (size) => new Set((await drawDot(star(size))).match(/(?<=<text[^>]*) y="[^"]+"/g)).size;
  expect([await layersOf(20), (await layersOf(400)) > 2]).toEqual([2, true]);
  await expect(drawDot(star(50_000))).rejects.toThrow("--out x.dot");
});
