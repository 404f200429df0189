// Parameters travel as text: from `--param NAME=VALUE`, from a sample, into a record, and back into a printed command.
// A text gets its meaning from the type of the value that the puzzle itself gives that parameter.

export type ParamKind = "number" | "bigint" | "boolean" | "string" | "json";

export type ParamTexts = Record<string, string>;

export const WANTED: Record<ParamKind, string> = {
  number: "a number",
  bigint: "a whole number",
  boolean: "true or false",
  string: "a text",
  json: "a value in JSON",
};

export function paramKindOf(value: unknown): ParamKind {
  const type = typeof value;
  return type === "number" || type === "bigint" || type === "boolean" || type === "string" ? type : "json";
}

export function paramText(value: unknown, kind = paramKindOf(value)): string {
  return kind === "json"
    ? JSON.stringify(value, (_, each) => (typeof each === "bigint" ? String(each) : each))
    : String(value);
}

/** Returns `undefined` for a text that is no value of that kind. */
export function paramValue(text: string, kind: ParamKind): unknown {
  if (kind === "string") return text;
  if (kind === "boolean") return text === "true" || (text === "false" ? false : undefined);
  if (kind === "bigint") return /^-?\d+$/.test(text) ? BigInt(text) : undefined;
  if (kind === "number") {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    const isRounded = /^-?\d+$/.test(text) && BigInt(text) !== BigInt(Number.isFinite(value) ? value : 0);
    return Number.isNaN(value) || isRounded ? undefined : value;
  }
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
