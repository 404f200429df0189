// The parts of the docs that are made from the code. `pnpm update-docs` writes them, and a test keeps them current.
import { basename } from "node:path";
import { Graph, toDot } from "@switchback/graph";
import { instance } from "@viz-js/viz";
import { LISTED_PUZZLES, manifestOf, read } from "../checkout.ts";
import { allImports, isInWorkspace } from "../imports/imports.ts";

const PUZZLE_LIST = /(?<=<!-- puzzles -->\n)[\s\S]*(?=<!-- \/puzzles -->)/;
const ALL_PUZZLES = "puzzles/*";

/** Each generated file, with the text that it should have. */
export async function generatedFiles(): Promise<Record<string, string>> {
  return {
    "README.md": read("README.md").replace(PUZZLE_LIST, () => puzzleList()),
    "docs/packages.svg": (await instance()).renderString(packageGraph(), { format: "svg" }),
  };
}

function puzzleList(): string {
  const rows = LISTED_PUZZLES.map((folder) => {
    const { description, switchback: { year, day } = {} } = manifestOf(folder);
    const name = year && day ? `${year}/${day}` : basename(folder);
    const title = /^# (.+)/.exec(read(`${folder}/README.md`))?.[1] ?? name;
    return `| \`${name}\` | [${title}](${folder}/README.md) | ${description} |\n`;
  });
  return ["| `pnpm solve …` | Puzzle | Shows |\n", "| --- | --- | --- |\n", ...rows.toSorted()].join("");
}

/** An arrow for each pair of packages in which one's source imports the other. */
function packageGraph(): string {
  const label = (folder: string): string => (folder.startsWith("puzzles/") ? ALL_PUZZLES : basename(folder));
  const isDrawn = (folder: string): boolean =>
    folder.startsWith("puzzles/") ? LISTED_PUZZLES.includes(folder) : folder !== "packages/repository";
  const arrows = allImports()
    .filter(({ from, to, isDevelopment }) => !isDevelopment && from !== to && isInWorkspace(to) && isDrawn(from))
    .map(({ from, to }) => `${label(from)} ${label(to)}`);

  const packages = new Graph<string>({ directed: true });
  for (const [from, to] of [...new Set(arrows)].toSorted().map((arrow) => arrow.split(" "))) packages.addEdge(from, to);
  return toDot(packages, {
    graph: { pad: 0.25 },
    node: (name) => ({
      shape: "box",
      style: "rounded,filled",
      fontname: "Helvetica",
      fontsize: 12,
      ...(name === ALL_PUZZLES
        ? { color: "#d9822b", fillcolor: "#fdf1e3" }
        : { color: "#3b82c4", fillcolor: "#eef4fb" }),
    }),
    edge: () => ({ color: "#59636e", arrowsize: 0.7 }),
  });
}
