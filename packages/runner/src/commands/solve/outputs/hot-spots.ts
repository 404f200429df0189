// The summary that `solve --profile` prints.
import { existsSync, readFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { groupBy, sumBy } from "es-toolkit";
import type { CpuProfile } from "../../../execution/jobs.ts";
import { displayPath, pathWithin } from "../../../files/paths.ts";
import { alignColumns, shortened } from "../../../terminal/columns.ts";
import { oneLine } from "../../../terminal/output.ts";
import { showDuration } from "../../../terminal/units.ts";
import { type Home, toolsOf } from "../../../workspace/home.ts";

const OWNERS = ["your code", "libraries", "garbage collection"] as const;
const SHOWN = 10;
/** A line with less of the time than this is not worth a look. */
const LEAST_SHARE = 0.01;
const SOURCE_COLUMNS = 80;

interface Spot {
  owner: (typeof OWNERS)[number];
  name: string;
  place: string;
}

export function hotSpots(home: Home, { json, lines }: CpuProfile): string {
  const profile: Profiler.Profile = JSON.parse(json);
  const { samples = [], timeDeltas = [] } = profile;
  const spots = spotsOf(home, profile);
  // A delta is the time before its sample.
  const costs = samples.flatMap((id, index) => {
    const spot = spots.get(id);
    return spot ? [{ ...spot, id, ms: (timeDeltas[index + 1] ?? 0) / 1000 }] : [];
  });
  const msOf = (some: typeof costs): number => sumBy(some, ({ ms }) => ms);
  const totalMs = msOf(costs);
  if (totalMs <= 0) return "    The solve was too short to profile.";
  const percent = (ms: number): string => `${Math.round((100 * ms) / totalMs)}%`;

  const shares = OWNERS.map((owner) => `${owner} ${percent(msOf(costs.filter((cost) => cost.owner === owner)))}`);
  const rows = Object.values(
    groupBy(
      costs.filter(({ place }) => place),
      ({ name, place }) => `${name} ${place}`,
    ),
  )
    .map((same) => ({ ...same[0], ms: msOf(same) }))
    .sort((one, other) => other.ms - one.ms)
    .slice(0, SHOWN)
    .map(({ ms, name, place }) => [percent(ms), showDuration(ms), oneLine(name), oneLine(place)]);

  const costsByNode = groupBy(costs, ({ id }) => id);
  const lineRows = hottestLines(profile, lines, (node) => msOf(costsByNode[node] ?? []))
    .filter(({ ms }) => ms >= LEAST_SHARE * totalMs)
    .map(({ ms, path, line }) => [percent(ms), showDuration(ms), oneLine(placeOf(path, line)), sourceText(path, line)]);
  return [
    `Time in ${shares.join(", ")}`,
    ...alignColumns(rows, [0, 1]),
    ...(lineRows.length > 0 ? ["Hottest lines", ...alignColumns(lineRows, [0, 1])] : []),
  ]
    .map((line) => `    ${line}`)
    .join("\n");
}

/** Shares out the time of each node of the call tree among its lines, and adds up each line wherever it was inlined. */
function hottestLines(
  { nodes }: Profiler.Profile,
  lines: CpuProfile["lines"],
  msOfNode: (node: number) => number,
): { path: string; line: number; ms: number }[] {
  const msPerTick = new Map(nodes.map(({ id, hitCount }) => [id, hitCount ? msOfNode(id) / hitCount : 0]));
  return Object.values(groupBy(lines, ({ path, line }) => `${path}:${line}`))
    .map((same) => ({ ...same[0], ms: sumBy(same, ({ node, ticks }) => ticks * (msPerTick.get(node) ?? 0)) }))
    .sort((one, other) => other.ms - one.ms)
    .slice(0, SHOWN);
}

/** An installed puzzle comes without its source. */
function sourceText(path: string, line: number): string {
  const lines = existsSync(path) ? readFileSync(path, "utf8").split(/\r\n|[\n\r\u2028\u2029]/) : [];
  return shortened(oneLine((lines[line - 1] ?? "").trim()), SOURCE_COLUMNS);
}

function placeOf(path: string, line: number): string {
  return `${displayPath(path).replace(/.*node_modules./, "")}:${line}`;
}

/**
 * The function that each node of the call tree counts for. Time in built-in or generated code counts for its caller.
 * Time that only the runner caused, as in the profiler itself, is left out.
 */
function spotsOf(home: Home, { nodes }: Profiler.Profile): Map<number, Spot | undefined> {
  const spots = new Map<number, Spot | undefined>();
  // Callers come before the functions that they call.
  for (const { id, callFrame, children = [] } of nodes) {
    spots.set(id, ownSpot(home, callFrame) ?? spots.get(id));
    for (const child of children) spots.set(child, spots.get(id));
  }
  return spots;
}

function ownSpot(home: Home, { functionName, url, lineNumber }: Profiler.ProfileNode["callFrame"]): Spot | undefined {
  if (functionName === "(garbage collector)") return { owner: "garbage collection", name: "", place: "" };
  const path = url.startsWith("file:") ? fileURLToPath(url) : undefined;
  if (!path || path === join(home.scripts, "thread.cjs")) return undefined;
  const shared = pathWithin(toolsOf(home), path)?.startsWith("packages") || path.includes(`${sep}node_modules${sep}`);
  const place = placeOf(path, lineNumber + 1);
  return { owner: shared ? "libraries" : "your code", name: functionName || "(anonymous)", place };
}
