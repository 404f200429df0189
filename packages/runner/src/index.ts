// The parts of the runner that @switchback/testing is built on. Users have the command line.
export { compileRunner } from "../bin/compile.cjs";
export { type PlainAnswer, sameAnswer, showAnswer } from "./answers/answer.ts";
export { hashOf, knownAnswer } from "./answers/judge.ts";
export { type AnswerRecord, readRecords } from "./answers/records.ts";
export type { Fault } from "./execution/protocol.ts";
export type { PartDescription } from "./execution/worker/describe.ts";
export type { OptionValues } from "./execution/worker/parsing.ts";
export { type Case, caseName, casesOf, partsFor } from "./inputs/cases.ts";
export { normalise } from "./inputs/decode.ts";
export { namedSources } from "./inputs/sources.ts";
export { defaultVariant } from "./select-parts.ts";
export { openSession, type Session, type SessionOptions } from "./session.ts";
export { pathWithin } from "./workspace/home.ts";
export { listPuzzles } from "./workspace/puzzles.ts";
