// The puzzle's side of parameters: which there are, and which of them one call gets.
import type { Puzzle } from "@switchback/puzzle";
import { mapValues } from "es-toolkit";
import type { PartNumber } from "../../answers/answer.ts";
import type { Problem } from "../jobs.ts";
import { type ParamKind, type ParamTexts, paramKindOf, paramText, paramValue } from "../param-texts.ts";
import { ladderOf } from "./ladder.ts";

export function paramKindsOf(puzzle: Puzzle): Record<string, ParamKind> {
  return mapValues(
    Object.assign({}, puzzle.params, ladderOf(puzzle, 1).params, ladderOf(puzzle, 2).params),
    paramKindOf,
  );
}

export function paramTextsOf(puzzle: Puzzle, params: object): ParamTexts {
  const kinds = paramKindsOf(puzzle);
  return mapValues(params as Record<string, unknown>, (value, name) => paramText(value, kinds[name]));
}

/** The puzzle's parameters, with the ladder's laid over them, then an example's, and then the problem's own. */
export function paramsFor(puzzle: Puzzle, problem: Problem, part: PartNumber): unknown {
  const example = problem.example === undefined ? undefined : puzzle.examples?.[problem.example];
  const kinds = problem.params && paramKindsOf(puzzle);
  const own = problem.params && mapValues(problem.params, (text, name) => paramValue(text, kinds?.[name] ?? "json"));
  const overrides = [ladderOf(puzzle, part).params, example?.params, own].filter(Boolean);
  return overrides.length > 0 ? Object.assign({}, puzzle.params, ...overrides) : puzzle.params;
}
