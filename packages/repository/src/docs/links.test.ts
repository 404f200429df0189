import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";
import { filesIn, has, LISTED_PUZZLES, PACKAGES, read } from "../checkout.ts";

const readmes = [".", ...PACKAGES, ...LISTED_PUZZLES].map((folder) => join(folder, "README.md"));
const pages = [...readmes, "CONTRIBUTING.md", ...filesIn("docs")].filter((page) => page.endsWith(".md") && has(page));

/** A heading's anchor, as GitHub makes it. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function brokenLinks(page, text) {
  const prose = text.replace(/```[\s\S]*?```|`[^`]*`/g, "");
  return [...prose.matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)/g)]
    .filter(([, path, anchor]) => {
      const target = path === "" ? page : join(dirname(page), path);
      if (!has(target)) return true;
      return (
        anchor !== "" && ![...read(target).matchAll(/^#+ (.*)/gm)].some(([, heading]) => anchorOf(heading) === anchor)
      );
    })
    .map(([link]) => link);
}

test.each(pages)("every link in %s leads somewhere", (page) => {
  expect(brokenLinks(page, read(page))).toEqual([]);
});

test("a link to a missing page, heading or picture is found", () => {
  const text = '[a](docs/limits.md) [b](docs/none.md) [c](docs/limits.md#none) [d](#none) <img src="none.svg">';
  expect(brokenLinks("README.md", text)).toHaveLength(4);
});
