import { join, parse } from "node:path";
import type { PartDescription } from "../../../execution/jobs.ts";
import { isProtected, protect } from "../../../files/gate.ts";
import type { Case } from "../../../inputs/cases.ts";
import type { Source } from "../../../inputs/source.ts";

/** The function that it returns adds to a path whatever tells this output from the others, and never names an input. */
export function outputPaths(
  sources: readonly Source[],
  parts: readonly PartDescription[],
): (path: string, item: Case, part: number) => string {
  const taken = new Set<string>();
  for (const { path } of sources) if (path) protect(path);

  return (path, item, part) => {
    const { dir, name, ext } = parse(path);
    const marks = [name];
    if (sources.length > 1) marks.push(safeName(item.source.path ? parse(item.source.path).name : item.source.label));
    if (item.position) marks.push(safeName(String(item.id ?? item.position)));
    if (parts.some((other) => other.part !== part && !other.isPlaceholder)) marks.push(`part${part}`);
    for (let copy = 1; ; copy++) {
      const candidate = join(dir, `${marks.join(".")}${copy > 1 ? `.${copy}` : ""}${ext}`);
      if (taken.has(candidate.toLowerCase()) || isProtected(candidate)) continue;
      taken.add(candidate.toLowerCase());
      return candidate;
    }
  };
}

export function safeName(text: string): string {
  return text.replace(/[^\p{L}\p{N}_+-]+/gu, "_").slice(0, 60);
}
