// Which parts and variants a command runs.
import type { PartDescription } from "../execution/jobs.ts";
import { Failure } from "../failure.ts";
import type { Session } from "../session.ts";

/** The parts asked for, each with only the variants asked for. A part that has none of them is left out. */
export function selectParts(
  { entry, description }: Session,
  part?: number,
  variants?: readonly string[],
): PartDescription[] {
  const parts = description.parts.filter((each) => part === undefined || each.part === part);
  if (parts.length === 0) throw new Failure(`${entry.name} has no part ${part}.`);
  if (!variants) return parts;

  const names = new Set(parts.flatMap((each) => each.variants.map(({ name }) => name)));
  const unknown = variants.find((name) => !names.has(name));
  if (unknown)
    throw new Failure(`${entry.name} has no variant "${unknown}". Its variants are: ${[...names].join(", ")}.`);
  return parts
    .map((each) => ({ ...each, variants: each.variants.filter(({ name }) => variants.includes(name)) }))
    .filter((each) => each.variants.length > 0);
}

/** The top rung. */
export function defaultVariant({ variants }: PartDescription): string {
  return variants[variants.length - 1].name;
}
