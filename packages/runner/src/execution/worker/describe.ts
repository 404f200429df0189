import { inspect } from "node:util";
import type { Example, Puzzle } from "@switchback/puzzle";
import { type PartNumber, plainAnswer } from "../../answers/answer.ts";
import { Failure } from "../../failure.ts";
import type { Description, ExampleDescription, PartDescription } from "../jobs.ts";
import { ladderOf } from "./ladder.ts";
import { paramKindsOf, paramTextsOf } from "./params.ts";

const IN_FULL = { sorted: true, depth: null, breakLength: Infinity, maxArrayLength: null, maxStringLength: null };

/** The compiled text of a function that only returns `UNSOLVED`. Files are named before any part has run to tell us. */
const PLACEHOLDER = /^[\w\s]*\([^()]*\)\s*(=>)?\s*(\{\s*return )?[\w$.]*UNSOLVED\d*;?\s*\}?$/;

export function describe(puzzle: Puzzle | undefined): Description {
  if (typeof puzzle?.parse !== "function" || !(puzzle.part1 ?? puzzle.part2)) {
    throw new Failure("src/puzzle.ts must `export default definePuzzle({ title, parse, part1 })`");
  }
  const { title, options = {}, tidy = false, companions = [], defaultInput = "generated" } = puzzle;
  const { split, isInline, generate, sample, assist, benchInput = defaultInput } = puzzle;
  return {
    title,
    parts: ([1, 2] as const).filter((part) => puzzle[`part${part}`]).map((part) => describePart(puzzle, part)),
    options,
    paramKinds: paramKindsOf(puzzle),
    examples: (puzzle.examples ?? []).map((example, index) => describeExample(puzzle, example, index)),
    tidy,
    isStateless: puzzle.stateless === true,
    companions,
    defaultInput,
    benchInput,
    has: { split: !!split, isInline: !!isInline, generate: !!generate, sample: !!sample, assist: !!assist },
  };
}

function describePart(puzzle: Puzzle, part: PartNumber): PartDescription {
  const { variants, params, draw, files = {} } = ladderOf(puzzle, part);
  const names = variants.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (names.length === 0) throw new Failure(`part ${part} has no variants`);
  if (repeated !== undefined) throw new Failure(`part ${part} has two variants called "${repeated}"`);
  return {
    part,
    variants: variants.map(({ name, idea }) => ({ name, idea })),
    params: inspect(params ? Object.assign({}, puzzle.params, params) : (puzzle.params ?? {}), IN_FULL),
    isPlaceholder: variants.every(({ solve }) => PLACEHOLDER.test(String(solve))),
    canDraw: !!draw,
    files: Object.keys(files),
  };
}

function describeExample(puzzle: Puzzle, example: Example, index: number): ExampleDescription {
  const answers: ExampleDescription["answers"] = {};
  for (const part of [1, 2] as const) {
    if (example[`part${part}`] !== undefined) answers[part] = plainAnswer(example[`part${part}`]).answer;
  }
  return {
    name: example.name ?? (index === 0 ? "example" : `example${index + 1}`),
    text: example.text,
    params: example.params && inspect(example.params, { sorted: true, depth: null, breakLength: Infinity }),
    paramTexts: example.params && paramTextsOf(puzzle, example.params),
    answers,
  };
}
