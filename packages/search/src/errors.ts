const LONGEST_DESCRIPTION = 200;

/** The search visited `limit` states without ending. It says nothing about whether a path exists. */
export class WorkLimitError extends Error {
  override readonly name = "WorkLimitError";
  readonly code = "WORK_LIMIT";

  constructor(limit: number) {
    super(`The search reached its limit of ${limit.toLocaleString("en-US")} states`);
  }
}

/** A value or a table is past one of the sizes in limits.ts. */
export class SizeLimitError extends RangeError {
  readonly code = "SIZE_LIMIT";
}

function readable(_name: string, value: unknown): unknown {
  if (typeof value === "bigint") return `${value}n`;
  // JSON would show these as `null`.
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  const isCollection = typeof value === "object" && value !== null && Symbol.iterator in value;
  return isCollection && !Array.isArray(value) ? [...(value as Iterable<unknown>)] : value;
}

/** A state or key as an error message shows it. */
export function describe(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" && typeof value !== "string") return String(value);
  try {
    const text = JSON.stringify(value, readable);
    return text.length > LONGEST_DESCRIPTION ? `${text.slice(0, LONGEST_DESCRIPTION)}…` : text;
  } catch {
    return `{ ${Object.keys(value as object).join(", ")} }`; // It refers to itself.
  }
}
