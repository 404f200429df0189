// Each row of docs/limits.md that links to a constant begins its second cell with that constant's value.
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, LISTED_PUZZLES, PACKAGES, read, root } from "../checkout.ts";

const ROW = /^\|[^|]*\| *(2\^\d+|[\d,]+)\b.*\[`(\w+)`\]\(\.\.\/([^)]+)\)/gm;
const numberIn = (text) => (text.startsWith("2^") ? 2 ** Number(text.slice(2)) : Number(text.replaceAll(",", "")));

async function limitsInCode() {
  const files = [...PACKAGES, ...LISTED_PUZZLES].flatMap((folder) => filesIn(`${folder}/src`));
  const limits = {};
  for (const file of files.filter((each) => each.endsWith("/limits.ts"))) {
    for (const [name, value] of Object.entries(await import(join(root, file)))) {
      if (/^(MAX|DEFAULT)_/.test(name)) limits[`${name} in ${file}`] = value;
    }
  }
  return limits;
}

function limitsOn(page) {
  return Object.fromEntries(
    [...page.matchAll(ROW)].map(([, value, name, file]) => [`${name} in ${file}`, numberIn(value)]),
  );
}

const page = read("docs/limits.md");

test("each limit in the code has a row of its own, with its value", async () => {
  expect(limitsOn(page)).toEqual(await limitsInCode());
});

test("two rows that swap their values are found", async () => {
  const swapped = page.replace(/\| 4,096 |\| 30,000 /g, (cell) => (cell === "| 4,096 " ? "| 30,000 " : "| 4,096 "));
  expect(limitsOn(swapped)).not.toEqual(await limitsInCode());
});
