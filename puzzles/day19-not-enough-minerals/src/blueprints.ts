import { ParseError } from "@switchback/puzzle";

/** Minerals, and the robots that collect them, are numbered in this order. */
export const [ORE, CLAY, OBSIDIAN, GEODE] = [0, 1, 2, 3];

export interface Blueprint {
  id: number;
  /** `costs[robot][mineral]` */
  costs: number[][];
}

/** A blueprint, with # for each number. */
export const SENTENCES = [
  "Blueprint #:",
  "Each ore robot costs # ore.",
  "Each clay robot costs # ore.",
  "Each obsidian robot costs # ore and # clay.",
  "Each geode robot costs # ore and # obsidian.",
];

/** A blueprint may be on one line, or wrapped anywhere. */
const PATTERNS = SENTENCES.map((sentence) => {
  const pattern = sentence.replace(".", "\\.").replaceAll(" ", "\\s+").replaceAll("#", "(\\d{1,9})");
  return new RegExp(`\\s*${pattern}\\s*`, "iy");
});

export function parseBlueprints(text: string): Blueprint[] {
  const blueprints: Blueprint[] = [];
  let offset = 0;
  do {
    const numbers: number[] = [];
    for (const [index, pattern] of PATTERNS.entries()) {
      pattern.lastIndex = offset;
      const match = pattern.exec(text);
      if (match === null) throw expected(SENTENCES[index], text.slice(0, offset).split("\n"));
      offset = pattern.lastIndex;
      for (let group = 1; group < match.length; group++) numbers.push(Number(match[group]));
    }
    const [id, forOre, forClay, forObsidian, clay, forGeode, obsidian] = numbers;
    const costs = [
      [forOre, 0, 0, 0],
      [forClay, 0, 0, 0],
      [forObsidian, clay, 0, 0],
      [forGeode, 0, obsidian, 0],
    ];
    blueprints.push({ id, costs });
  } while (offset < text.length);
  return blueprints;
}

function expected(sentence: string, linesRead: string[]): ParseError {
  const place = { line: linesRead.length, column: linesRead[linesRead.length - 1].length + 1 };
  return new ParseError(`expected "${sentence}", where # is a whole number of up to 9 digits`, place);
}
