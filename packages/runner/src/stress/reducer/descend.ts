// One descent from a failing input to one that no single step can make smaller.
//
// Each pass proposes smaller texts of one sort: without some paragraphs, lines, columns, words or characters. A proposal
// is kept if the input still fails with it. The passes go from coarse to fine, and are repeated until none of them gains
// anything. Every kept proposal is shorter than the last, or has fewer cells that are not background, so this ends.
import { countBy } from "es-toolkit";
import { clearCells, removeColumns, removeRows } from "./grid-passes.ts";
import {
  removeCharacters,
  removeLines,
  removeTableColumns,
  removeTokens,
  renamed,
  shortenNumbers,
  unwrapBrackets,
} from "./line-passes.ts";
import { wordsOf } from "./line-rules.ts";
import type { Block, Outline } from "./outline.ts";
import { removeRuns, type Try } from "./removal.ts";

type BlockPass = (block: Block, accepts: Try<string>) => Promise<void>;

const shrinkBlock: BlockPass[] = [
  (block, accepts) =>
    block.kind === "grid" ? removeRows(block.lines, block.rules, accepts) : removeLines(block, accepts),
  (block, accepts) =>
    block.kind === "grid" ? removeColumns(block.lines, block.rules, accepts) : removeTableColumns(block, accepts),
];

const simplifyBlock: BlockPass[] = [
  (block, accepts) =>
    block.kind === "grid" ? clearCells(block.lines, block.rules, accepts) : removeTokens(block, accepts),
  ...[unwrapBrackets, shortenNumbers, removeCharacters].map(
    (pass): BlockPass =>
      async (block, accepts) => {
        if (block.kind === "lines") await pass(block, accepts);
      },
  ),
];

/** Runs the passes until none gains anything. `accepts` decides on each proposal, and the last that it kept is returned. */
export async function descend(start: Outline, accepts: (smaller: Outline) => Promise<boolean>): Promise<Outline> {
  let outline = start;

  async function propose(smaller: Outline): Promise<boolean> {
    if (!(await accepts(smaller))) return false;
    outline = smaller;
    return true;
  }

  async function removeParagraphs(): Promise<void> {
    const kinds = new Set(outline.map(({ kind }) => kind)).size;
    await removeRuns(outline, async (kept) => new Set(kept.map(({ kind }) => kind)).size === kinds && propose(kept));
  }

  async function onEachBlock(pass: BlockPass): Promise<void> {
    for (const [at, paragraph] of outline.entries()) {
      for (const [index, block] of paragraph.blocks.entries()) {
        await pass(block, async (lines) => {
          const blocks = outline[at].blocks.with(index, { ...block, lines });
          return keepsLandmarks(block, lines) && propose(outline.with(at, { ...paragraph, blocks }));
        });
      }
    }
  }

  async function renameWords(): Promise<void> {
    const wordsInUse = (): string[] =>
      outline.flatMap(({ blocks }) => blocks.flatMap(({ lines }) => lines.flatMap(wordsOf)));
    const counts = Object.entries(countBy(wordsInUse(), (word) => ` ${word}`));
    for (const word of counts.flatMap(([key, count]) => (count > 1 && /^ [a-z]{2,}$/.test(key) ? key.trim() : []))) {
      const taken = new Set(wordsInUse());
      const name = [..."abcdefghijklmnopqrstuvwxyz"].find((letter) => !taken.has(letter));
      const smaller = name && withWordRenamed(outline, word, name);
      if (smaller) await propose(smaller);
    }
  }

  /** Returns whether the step gained anything. */
  async function gains(step: () => Promise<void>): Promise<boolean> {
    const before = outline;
    await step();
    return outline !== before;
  }

  async function shrink(): Promise<void> {
    await removeParagraphs();
    for (const pass of shrinkBlock) await onEachBlock(pass);
  }

  async function simplify(): Promise<void> {
    await renameWords();
    for (const pass of simplifyBlock) await onEachBlock(pass);
  }

  // The fine passes cost a try for every few characters, so they wait until the coarse ones have done all that they can.
  do while (await gains(shrink));
  while (await gains(simplify));
  return outline;
}

function keepsLandmarks(block: Block, lines: readonly string[]): boolean {
  return block.kind !== "grid" || block.rules.landmarks.every((cell) => lines.some((row) => row.includes(cell)));
}

/** There is none if the new name would break a rule, as it does for a keyword. */
function withWordRenamed(outline: Outline, word: string, name: string): Outline | undefined {
  let keepsRules = true;
  const smaller = outline.map((paragraph) => ({
    ...paragraph,
    blocks: paragraph.blocks.map((block): Block => {
      if (block.kind === "grid") return block;
      const lines = renamed(block.lines, word, name);
      keepsRules &&=
        !block.rules.isKeyword(word) &&
        lines.every((line, index) => line === block.lines[index] || block.rules.allows(line));
      return { ...block, lines };
    }),
  }));
  return keepsRules ? smaller : undefined;
}
