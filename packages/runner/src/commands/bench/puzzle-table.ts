// Sets up one table of a puzzle's benchmark: the contenders for one part on one case.

import { sameAnswer } from "../../answers/answer.ts";
import { notComparable, OTHER_PARAMS } from "../../benchmarks/change.ts";
import { type Contender, inOwnProcesses } from "../../benchmarks/contender.ts";
import { programContender } from "../../benchmarks/program-contender.ts";
import { rankedRows } from "../../benchmarks/rank.ts";
import { type Row, type SweepPoint, showsMistake, type Table } from "../../benchmarks/report.ts";
import { stressCommand } from "../../comparing/stress-command.ts";
import type { PartDescription } from "../../execution/jobs.ts";
import { type Case, caseName, shortCaseName } from "../../inputs/cases.ts";
import { judge, type StoredAnswers } from "../../inputs/judge.ts";
import { defaultVariant, selectParts } from "../../inputs/parts.ts";
import { isExample } from "../../inputs/source.ts";
import type { Session } from "../../session.ts";
import { type SizedSource, savedCase } from "./sized-sources.ts";

/** A table that has its contenders but no rows yet. */
export interface PendingTable {
  table: Omit<Table, "rows">;
  contenders: Contender[];
  /** Whether the revision of `--against` gives this part other params, in which case it is not run. */
  hasOtherParams: boolean;
  /** The `stress` command that compares these variants on this case. */
  stress(variants: readonly string[], program?: string): string;
}

interface CaseToMeasure {
  session: Session;
  /** The same puzzle at the revision of `--against`. */
  earlier?: Session;
  stored: StoredAnswers;
  item: Case;
  hash: string;
  place: SizedSource["place"];
}

type Variant = PartDescription["variants"][number];

export function pendingTable(
  { session, earlier, stored, item, hash, place }: CaseToMeasure,
  { part, variants }: PartDescription,
  commands: readonly string[],
): PendingTable {
  const { home, entry, description } = session;
  const { source, id } = item;
  const todaysDefault = defaultVariant(selectParts(session, part)[0]);
  const point = place && pointOf(item, place);
  const at = place && !place.isGenerated ? ` ${place.axis}=${place.size}` : "";
  const params = paramsOf(session, part, item);
  const lacksParam = Object.keys(item.problem.params ?? {}).some((name) => !earlier?.description.paramKinds[name]);
  const hasOtherParams = !!earlier && (lacksParam || (paramsOf(earlier, part, item) ?? params) !== params);

  function contenderOf({ solver, description: { examples } }: Session, { name, idea }: Variant): Contender {
    const index = examples.findIndex((example) => example.name === item.example?.name);
    const problem = { ...item.problem, example: index < 0 ? undefined : index };
    return {
      row: { variant: name, idea, isDefault: name === todaysDefault },
      label: `${entry.name}  ${caseName(item)}${at}  part ${part}  ${name}`,
      ...inOwnProcesses(home.scripts, solver.settings, { problem, part, variant: name }),
      judge: (answer) => judge(stored, item, { hash, part, answer }),
    };
  }

  /** Finds the revision's variant of the same name. A default that is new is compared with the revision's default. */
  function earlierOf({ name }: Variant): Contender | undefined {
    if (hasOtherParams) return undefined;
    const ladder = earlier?.description.parts.find((each) => each.part === part)?.variants ?? [];
    const variant = ladder.find((each) => each.name === name) ?? (name === todaysDefault ? ladder.at(-1) : undefined);
    return earlier && variant && contenderOf(earlier, variant);
  }

  const contenders = variants.map((variant) => ({ ...contenderOf(session, variant), earlier: earlierOf(variant) }));
  const table = {
    puzzle: entry.name,
    puzzleTitle: description.title,
    input: source.label,
    id,
    name: caseName(item),
    key: shortCaseName(item),
    hash,
    params,
    isExample: isExample(source),
    part,
    hasParts: description.parts.length > 1,
    point,
  };
  return {
    table,
    hasOtherParams,
    stress: (names, program) =>
      stressCommand(session, {
        item: place?.isGenerated ? savedCase(session, item) : item,
        part,
        variants: names,
        program,
      }),
    contenders: [...contenders, ...commands.map((command) => programContender(command, item, part))],
  };
}

/** All generated inputs make one sweep. Along a parameter, each case makes its own. */
function pointOf(item: Case, { axis, size, isGenerated }: NonNullable<SizedSource["place"]>): SweepPoint {
  const { position = 1, source } = item;
  if (!isGenerated) return { sweep: `${source.label} ${position}`, name: caseName(item), axis, size };
  return { sweep: "generated", name: "generated inputs", axis, size };
}

/** Gives a table its rows, once its contenders have been measured. */
export function finishedTable(
  { table, contenders, hasOtherParams, stress }: PendingTable,
  hasRevision: boolean,
): Table {
  const rows = rankedRows(contenders, hasRevision);
  return {
    ...table,
    stressCommand: stressCommandFor(rows, stress),
    rows: hasOtherParams ? rows.map((row) => ({ ...row, change: notComparable(OTHER_PARAMS) })) : rows,
  };
}

/** Names the first row that is wrong or disputed, and a variant to hold it against. */
function stressCommandFor(rows: readonly Row[], stress: PendingTable["stress"]): string | undefined {
  const failed = rows.find(showsMistake);
  const other = rows.find(
    (row) => row !== failed && row.answer !== undefined && !sameAnswer(row.answer, failed?.answer),
  );
  if (!failed || !other) return undefined;
  if (failed.wholeProcess) return stress([other.variant], failed.variant);
  return stress(rows.filter((row) => row === failed || row === other).map(({ variant }) => variant));
}

/**
 * Returns, as text, all the params that a version of the puzzle gives a part on a case. It returns `undefined` if that
 * version lacks the part.
 */
function paramsOf({ description: { parts, examples } }: Session, part: number, item: Case): string | undefined {
  const shared = parts.find((each) => each.part === part)?.params;
  const own = examples.find(({ name }) => name === item.example?.name)?.params;
  return shared && own ? `${shared} ${own}` : shared;
}
