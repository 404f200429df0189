// What users keep between runs is versioned JSON. A file that cannot be understood is reported and never replaced.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { type GenericSchema, getDotPath, safeParse } from "valibot";
import { causeOf, Failure } from "../failure.ts";
import { protect, updateFile } from "./gate.ts";
import { displayPath } from "./paths.ts";
import { decode } from "./read.ts";

export interface Format<Data> {
  version: number;
  /** Built from loose objects, so that fields which a user or a later release added survive a rewrite. */
  schema: GenericSchema<Data>;
  empty: () => Data;
}

/** We retry for long enough to outlast a run that is waiting for the site. The lock of a killed run expires in 5 s. */
const LOCK = {
  realpath: false,
  stale: 5000,
  // A run that was suspended until its lock went stale goes on, rather than crash.
  onCompromised: () => undefined,
  retries: { retries: 2000, minTimeout: 10, maxTimeout: 50, randomize: true },
};

export function readStore<Data>(path: string, format: Format<Data>): Data {
  protect(path);
  if (!existsSync(path)) return format.empty();
  const refusal = (why: string): Failure => new Failure(`${displayPath(path)} ${why}. It was left untouched.`);
  let stored: { version?: unknown } | null;
  try {
    stored = JSON.parse(decode(readFileSync(path), "it"));
  } catch (error) {
    throw refusal(`is damaged: ${causeOf(error)}`);
  }
  const version = stored?.version;
  if (typeof version === "number" && version > format.version) {
    throw refusal(`has the newer format version ${version}, and this Switchback reads ${format.version}: upgrade it`);
  }
  if (version !== format.version) throw refusal("is damaged: it has no known format version");
  const { success, output, issues } = safeParse(format.schema, stored);
  if (!success) throw refusal(`is damaged at ${getDotPath(issues[0])}: ${issues[0].message}`);
  return output;
}

/** Reads, changes and rewrites a store under a lock, so that two runs at once both keep their changes. */
export async function updateStore<Data>(
  path: string,
  format: Format<Data>,
  change: (data: Data) => void,
): Promise<void> {
  const release = await lock(path);
  try {
    const data = readStore(path, format);
    change(data);
    updateFile(path, `${JSON.stringify({ version: format.version, ...data }, null, 2)}\n`);
  } finally {
    await release();
  }
}

/** Takes a lock that other runs honour, and returns the function that releases it. */
export async function lock(path: string, onWait?: () => void): Promise<() => Promise<void>> {
  const { default: lockfile } = await import("proper-lockfile");
  try {
    mkdirSync(dirname(path), { recursive: true });
    // The first try tells a folder that cannot be written, where waiting is no use, from a lock that is held.
    const release = await lockfile.lock(path, { ...LOCK, retries: 0 }).catch((error) => {
      if (error.code !== "ELOCKED") throw error;
      onWait?.();
      return lockfile.lock(path, LOCK);
    });
    return () => release().catch(() => undefined);
  } catch (error) {
    throw new Failure(`Cannot write ${displayPath(path)}: ${causeOf(error)}.`);
  }
}
