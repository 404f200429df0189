import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { ParseContext, ParseError, Puzzle, Text } from "@switchback/puzzle";
import type { PartNumber } from "../../answers/answer.ts";
import { Failure, Status } from "../../failure.ts";
import { displayPath } from "../../files/paths.ts";
import { inputText, readBytes } from "../../files/read.ts";
import type { Problem } from "../jobs.ts";
import type { Host } from "./host.ts";
import { paramsFor } from "./params.ts";

export interface Parser {
  params: unknown;
  parse(): Promise<unknown>;
  /** The time spent reading other files since the last call. It is not counted as the puzzle's work. */
  takeReadingMs(): number;
  /** The texts of the other files that parsing read. */
  companions(): string[];
  /** Their names, as the input gave them. */
  companionNames(): string[];
}

export function parserFor(host: Host, problem: Problem, part: PartNumber): Parser {
  const puzzle = host.subject as Puzzle;
  const params = paramsFor(puzzle, problem, part);
  const files = new Map<string, (Text & { label: string }) | undefined>();
  let readingMs = 0;

  function readFile(name: string): string | undefined {
    if (!files.has(name)) {
      const startedAt = performance.now();
      const path = resolve(problem.folder, name);
      const label = displayPath(path);
      host.send({ type: "read", path });
      files.set(
        name,
        existsSync(path) ? { ...inputText(readBytes(path, label), label, puzzle.tidy ?? false), label } : undefined,
      );
      readingMs += performance.now() - startedAt;
    }
    return files.get(name)?.text;
  }

  const context: ParseContext = { params, options: problem.options, readFile };
  return {
    params,
    async parse() {
      try {
        return await puzzle.parse(problem.text, context);
      } catch (error) {
        const file = (error as Partial<ParseError> | undefined)?.file;
        throw located(error, (file !== undefined && files.get(file)) || problem);
      }
    },
    takeReadingMs() {
      const taken = readingMs;
      readingMs = 0;
      return taken;
    },
    companionNames: () => [...files].flatMap(([name, file]) => (file ? name : [])),
    companions: () => [...files.values()].flatMap((file) => file?.text ?? []),
  };
}

/** Turns a puzzle's refusal of a text into one that names the place in the user's file. */
export function located(error: unknown, source: Text & { label: string }): unknown {
  const { code, message, line, column } = (error ?? {}) as Partial<Omit<ParseError, "code">> & { code?: string };
  if (code !== "BAD_INPUT" && code !== "SIZE_LIMIT") return error;
  const place: (string | number)[] = [source.label];
  if (line !== undefined || source.firstLine > 1) place.push((line ?? 1) + source.firstLine - 1);
  if (line !== undefined && column !== undefined) place.push(column + source.indent);
  return new Failure(`${place.join(":")}: ${message}`, code === "BAD_INPUT" ? Status.badInput : Status.limit);
}
