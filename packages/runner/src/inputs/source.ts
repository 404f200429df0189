import type { ParamTexts } from "../execution/param-texts.ts";

/** A file, a text, or with neither, standard input. */
export interface Source {
  label: string;
  path?: string;
  text?: string;
  /** The index of the example that this is. */
  example?: number;
  /** Parameters from `--param`, a sample or a record. */
  params?: ParamTexts;
  /** Whose input this is, when the user named none. */
  origin?: "your input" | "shipped input" | "example";
  /** Why there is nothing to read. */
  missing?: string;
  /** An example that is still blank. It is skipped. */
  isUnpasted?: boolean;
}

export function isExample({ example, origin }: Source): boolean {
  return example !== undefined || origin === "example";
}
