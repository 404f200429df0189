// What `stress` prints: each counterexample as soon as it is confirmed, and at the end a line for every other part.
import { showAnswer } from "../../answers/answer.ts";
import { withoutAdvice } from "../../comparing/compare.ts";
import type { Attempt } from "../../comparing/solver.ts";
import { problemArguments, puzzleCommand } from "../../comparing/stress-command.ts";
import { reported } from "../../failure.ts";
import { displayPath } from "../../files/paths.ts";
import { caseName } from "../../inputs/cases.ts";
import type { Session } from "../../session.ts";
import type { Counterexample, PartSearch } from "../../stress/search.ts";
import { alignColumns } from "../../terminal/columns.ts";
import { oneLine, paint, print, safeLines, warn } from "../../terminal/output.ts";
import { showCount } from "../../terminal/units.ts";
import type { StressFlags } from "./flags.ts";
import { saveCounterexample } from "./save.ts";

interface StressReport {
  counterexample(search: PartSearch, counterexample: Counterexample): void;
  finish(searches: readonly PartSearch[]): void;
}

/** Of an input that stayed large, the terminal shows only the start. */
const SHOWN = { lines: 30, columns: 160 };

export function stressReport(session: Session, { json, seed = 1 }: StressFlags): StressReport {
  const files = new Map<PartSearch, string>();
  return {
    counterexample(search, counterexample) {
      try {
        files.set(search, displayPath(saveCounterexample(session, counterexample)));
      } catch (error) {
        // The input is still worth showing.
        reported(error);
      }
      if (!json) print(counterexampleText(session, search, counterexample, files.get(search)));
    },
    finish(searches) {
      for (const search of searches) {
        const { part, tried, undecided, counterexample: found } = search;
        const counterexample = found && {
          text: found.problem.text,
          file: files.get(search),
          params: paramsOf(found),
          results: [found.reference, found.failed].map(resultOf),
        };
        if (json) print(JSON.stringify({ puzzle: session.entry.name, part, seed, tried, undecided, counterexample }));
        if (!found) (json ? warn : print)(summaryText(session, search));
      }
    },
  };
}

function paramsOf({ origin, problem }: Counterexample): Record<string, string> | undefined {
  const params = { ...origin.example?.paramTexts, ...problem.params };
  return Object.keys(params).length > 0 ? params : undefined;
}

function resultOf({ variant, answer, fault }: Attempt): object {
  return fault ? { variant, error: { message: withoutAdvice(fault.message) } } : { variant, answer };
}

function counterexampleText(session: Session, search: PartSearch, found: Counterexample, file?: string): string {
  const { problem, reference, failed, origin, isUnfinished } = found;
  const verb = failed.fault ? `"${failed.variant}" fails` : `"${failed.variant}" and "${reference.variant}" disagree`;
  const isReduced = problem.text !== origin.problem.text;
  const source = `${isReduced ? "reduced from" : "which is"} ${caseName(origin)}`;
  const results = [reference, failed].map(({ variant, answer = null, fault }) =>
    [`    ${variant}`, fault ? withoutAdvice(fault.message) : showAnswer(answer)].map(oneLine),
  );
  return [
    paint("bold", oneLine(`Part ${search.part}: ${verb} on this input, ${source}.`)),
    ...(isUnfinished ? ["The reduction was cut short, so a larger --budget may make it smaller."] : []),
    "",
    inputText(problem.text),
    "",
    ...alignColumns(results),
    ...(failed.fault?.stack ? [safeLines(failed.fault.stack).split("\n").slice(0, 3).join("\n")] : []),
    ...(file
      ? ["", `It is saved in ${oneLine(file)}.`, ...alignColumns(nextCommands(session, search, found, file))]
      : []),
    "",
  ].join("\n");
}

function inputText(text: string): string {
  const lines = safeLines(text).split("\n");
  const shown = lines
    .slice(0, SHOWN.lines)
    .map((line) => (line.length > SHOWN.columns ? `${line.slice(0, SHOWN.columns)}…` : line));
  if (lines.length > SHOWN.lines) shown.push(`… and ${showCount(lines.length - SHOWN.lines)} more lines`);
  return shown.map((line) => `    ${line}`.trimEnd()).join("\n");
}

function nextCommands(session: Session, { part, quick }: PartSearch, found: Counterexample, file: string): string[][] {
  const problem = problemArguments({ options: found.problem.options, params: paramsOf(found) });
  const solve = (variant: string, ...more: string[]): string =>
    oneLine(puzzleCommand(session, "solve", [file, "--part", String(part), ...problem, "--variant", variant, ...more]));
  const { variant } = found.failed;
  // Only a variant of today's puzzle can record its answer.
  const record =
    quick.kind === "variant"
      ? ["  Make it a test", solve(found.reference.variant, "--record")]
      : ["  Once mended, make it a test", solve(variant, "--record")];
  const canEdit = !session.entry.isInstalled;
  return [
    ["  Solve it again", solve(variant)],
    ...(canEdit ? [["  Debug it", solve(variant, "--inspect")], record] : []),
  ];
}

function summaryText({ description }: Session, search: PartSearch): string {
  const { part, quick, tried, undecided, firstUndecided, compared, isUnsolved } = search;
  if (isUnsolved) return `Part ${part} is not solved yet.`;
  const inputs = (count: number): string => `${showCount(count)} input${count === 1 ? "" : "s"}`;
  const lines = [
    tried > undecided
      ? `Part ${part}: no variant disagreed with "${quick.reference.name}" on ${inputs(tried - undecided)}.`
      : `Part ${part}: no input could be decided.`,
  ];
  if (undecided > 0) lines.push(`  ${inputs(undecided)} stayed undecided. The first was ${firstUndecided}.`);
  const neverCompared = quick.others.filter(({ name }) => !compared.has(name)).map(({ name }) => `"${name}"`);
  if (tried > undecided && neverCompared.length > 0)
    lines.push(`  No input was compared for ${neverCompared.join(", ")}.`);
  if (!description.has.sample)
    lines.push("  To try more inputs, give the puzzle a `sample` function that makes small ones.");
  return lines.map(oneLine).join("\n");
}
