import type { Option } from "@switchback/puzzle";
import type { PartNumber, PlainAnswer } from "../answers/answer.ts";

export interface PartDescription {
  part: PartNumber;
  variants: { name: string; idea: string }[];
  canDraw: boolean;
  /** The extensions of the part's own `--out` formats. */
  files: string[];
}

export interface ExampleDescription {
  name: string;
  text?: string;
  /** The example's own parameters as text, to tell apart answers to the same input. */
  params?: string;
  answers: Partial<Record<PartNumber, PlainAnswer>>;
}

/** A puzzle without its functions: all that the command line knows of it. */
export interface Description {
  title: string;
  parts: PartDescription[];
  options: Record<string, Option>;
  examples: ExampleDescription[];
  tidy: boolean;
  companions: readonly string[];
  defaultInput: string;
  benchInput: string;
  has: Record<"split" | "isInline" | "generate" | "sample" | "assist", boolean>;
}
