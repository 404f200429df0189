// The parts of the runner that @switchback/testing is built on. Users have the command line.
export { compileRunner } from "../bin/compile.cjs";
export type { PlainAnswer } from "./answers/answer.ts";
export { type AnswerRecord, readRecords } from "./answers/records.ts";
export { type Comparison, compareSolvers, type Entrant, type Excuse, expecting } from "./comparing/compare.ts";
export { variantSolver } from "./comparing/solver.ts";
export { stressCommand } from "./comparing/stress-command.ts";
export type { OptionValues, PartDescription } from "./execution/jobs.ts";
export type { Fault } from "./execution/protocol.ts";
export { pathWithin } from "./files/paths.ts";
export { type Case, caseName, casesOf, partsFor } from "./inputs/cases.ts";
export { isBlankFile, isStressFile } from "./inputs/input-files.ts";
export { hashOf, type KnownAnswer, knownAnswer } from "./inputs/judge.ts";
export { namedSources } from "./inputs/named-sources.ts";
export { defaultVariant } from "./inputs/parts.ts";
export { openSession, type Session, type SessionOptions } from "./session.ts";
export { sampleSource } from "./stress/samples.ts";
export { type Home, installedHome } from "./workspace/home.ts";
export { findPuzzle, listPuzzles } from "./workspace/puzzles.ts";
