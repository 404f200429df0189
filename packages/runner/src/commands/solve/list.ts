import { Failure, Status } from "../../failure.ts";
import { namedSources } from "../../inputs/named-sources.ts";
import { openSession, type Session, withSession } from "../../session.ts";
import { oneLine, paint, print, safeLines } from "../../terminal/output.ts";
import { commandName } from "../../workspace/command-name.ts";
import type { Home } from "../../workspace/home.ts";
import { fullName, type PuzzleEntry, reachablePuzzles } from "../../workspace/puzzles.ts";
import type { SolveFlags } from "./flags.ts";

interface Listing {
  title?: string;
  parts?: { part: number; variants: string[] }[];
  inputs?: string[];
  error?: { message: string };
}

/** Lists every puzzle with its variants and inputs. One that does not load is listed with the reason. */
export async function listCommand(home: Home, flags: SolveFlags): Promise<Status> {
  for (const entry of reachablePuzzles(home)) {
    const listing = await withSession(openSession(home, entry, { muted: true }), listingOf).catch((error): Listing => {
      if (!(error instanceof Failure)) throw error;
      return { error: { message: error.message } };
    });
    print(
      flags.json
        ? JSON.stringify({ puzzle: entry.name, year: entry.year, day: entry.day, ...listing })
        : show(entry, listing),
    );
  }
  if (!flags.json) print(`Solve one with \`${commandName(home, "solve")} <puzzle> [input…]\`, or add --help.`);
  return Status.ok;
}

function listingOf(session: Session): Listing {
  const { title, parts } = session.description;
  return {
    title,
    parts: parts.map(({ part, variants }) => ({ part, variants: variants.map(({ name }) => name) })),
    inputs: [...new Set(namedSources(session).map(({ name }) => name))],
  };
}

function show(entry: PuzzleEntry, { title = "", parts = [], inputs = [], error }: Listing): string {
  const ladders = parts.map(
    ({ part, variants }) => `  part ${part}  ${variants.join(", ")}${variants.length > 1 ? " (default)" : ""}`,
  );
  const details = error
    ? [`  does not load: ${error.message}`]
    : [...ladders, `  inputs  ${oneLine(inputs.join(", ")) || "none yet"}`];
  return `${paint("bold", fullName(entry))}  ${safeLines([title, ...details].join("\n"))}\n`;
}
