// The inputs of a puzzle's benchmark, with their places along `--sizes` or along a `--param` that has several values.
import { join } from "node:path";
import type { OptionValues } from "../../execution/jobs.ts";
import { Failure } from "../../failure.ts";
import { updateFile } from "../../files/gate.ts";
import type { Case } from "../../inputs/cases.ts";
import { chooseSources } from "../../inputs/choose-sources.ts";
import { readParams, splitParamList, withParams } from "../../inputs/params.ts";
import type { Source } from "../../inputs/source.ts";
import type { Session } from "../../session.ts";
import type { BenchPlan } from "./plan.ts";

export interface SizedSource {
  source: Source;
  /** `axis` is "size" or a parameter's name. */
  place?: { axis: string; size: number; isGenerated: boolean };
}

/** The same as the default of `generate`, so that `generate --size N` makes the input that was measured. */
const SEED = 1;
const GENERATE_TIMEOUT_SECONDS = 10;

/** The sizes of one input come in ascending order. */
export async function sizedSources(
  { selection, destinations, resources }: BenchPlan,
  session: Session,
  { inputs, options }: { inputs: readonly string[]; options: OptionValues },
): Promise<SizedSource[]> {
  const { sizes, examples } = selection;
  const { list, others: param } = splitParamList(session, selection.param);
  if (sizes) {
    if (list) throw new Failure(`Measure along --sizes or along --param ${list.name}, but not along both.`);
    if (examples || inputs.length > 0) throw new Failure("--sizes generates its own inputs, so it takes no others.");
    const params = readParams(session, param);
    const sized: SizedSource[] = [];
    for (const size of sizes) {
      const text = await generate(session, size, options, resources.timeout ?? GENERATE_TIMEOUT_SECONDS);
      await refuseSeveralPositions(session, size, text);
      const source = withParams({ label: `generated-${size}`, text }, params);
      sized.push({ source, place: { axis: "size", size, isGenerated: true } });
    }
    return sized;
  }
  // A README's figures should be ones that its readers can repeat.
  const request = { inputs, examples, fallback: session.description.benchInput, preferShipped: destinations.readme };
  const sources = await chooseSources(session, { ...request, param });
  if (!list) return sources.map((source) => ({ source }));
  if (sources.some(({ label, path, text }) => label === "stdin" && path === undefined && text === undefined))
    throw new Failure(`Standard input can be read only once. To measure along --param ${list.name}, name a file.`);
  return sources.flatMap((source) =>
    list.values.map((value) => ({
      source: withParams(source, { [list.name]: value }),
      place: { axis: list.name, size: Number(value), isGenerated: false },
    })),
  );
}

async function generate(session: Session, size: number, options: OptionValues, seconds: number): Promise<string> {
  if (!session.description.has.generate) {
    throw new Failure(
      `--sizes needs a generator, and ${session.entry.name} has none. Add one to its definePuzzle, such as\n` +
        '  generate: (random, { size = 100 }) => Array.from({ length: size }, () => random.below(1000)).join("\\n"),',
    );
  }
  try {
    return await session.ask("generate", { seed: SEED, size, options }, { timeoutMs: seconds * 1000 });
  } catch (error) {
    if (error instanceof Failure) error.message = `Cannot generate size ${size}: ${error.message}`;
    throw error;
  }
}

/** Where the size counts positions, as Ricochet's counts games, no single solve grows with it. */
async function refuseSeveralPositions({ description, entry, ask }: Session, size: number, text: string): Promise<void> {
  const positions = description.has.split ? await ask("split", text) : [];
  if (positions.length <= 1) return;
  throw new Failure(
    `--sizes needs one position at each size, but ${entry.name}'s input of size ${size} holds ${positions.length}. Each is solved on its own, so none of them grows.`,
  );
}

/** Saves a generated input, so that a printed command can name it. */
export function savedCase({ home, entry }: Session, item: Case): Case {
  const path = join(home.root, ".switchback", "generated", entry.name, `${item.source.label}.txt`);
  updateFile(path, `${item.source.text?.replace(/\n$/, "")}\n`);
  return { ...item, source: { ...item.source, path } };
}
