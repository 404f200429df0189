import { extname } from "node:path";
import { Failure } from "../../failure.ts";
import type { Report } from "../report.ts";
import { reportChart } from "./chart.ts";
import { reportMarkdown } from "./markdown.ts";
import { recordsOf, reportCsv } from "./records.ts";

export type FileFormat = (report: Report) => string | Promise<string>;

const FORMATS: Record<string, FileFormat> = {
  ".json": (report) => `${JSON.stringify(recordsOf(report), null, 2)}\n`,
  ".csv": reportCsv,
  ".md": reportMarkdown,
  ".svg": reportChart,
};

/** Chooses the format of `--out` by the file's extension. */
export function fileFormatFor(path: string): FileFormat {
  const format = FORMATS[extname(path).toLowerCase()];
  if (!format) throw new Failure(`--out takes a file that ends in ${Object.keys(FORMATS).join(", ")}.`);
  return format;
}
