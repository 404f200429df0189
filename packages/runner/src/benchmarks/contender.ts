import type { Counters } from "@switchback/puzzle";
import type { PlainAnswer } from "../answers/answer.ts";
import type { Round, Sampling } from "../execution/jobs.ts";
import type { Fault, Result } from "../execution/protocol.ts";
import type { Verdict } from "../judge.ts";
import type { Row } from "./report.ts";

export interface RoundSettings extends Sampling {
  timeoutMs: number;
  onProgress: (counters: Counters) => void;
}

/** What a row of a table measures: a variant, an outside program, or an entry of a shared package's benchmark. */
export interface Contender {
  row: Pick<Row, "variant" | "idea" | "isDefault" | "wholeProcess">;
  /** Its name while it is being measured. */
  label: string;
  /** Rungs from the top of its ladder. */
  depth: number;
  measure(settings: RoundSettings): Promise<Result<Round>>;
  /** Compares an answer with what is known. */
  judge(answer: PlainAnswer): Verdict;
  /** These two are filled in by `measureAll`. */
  rounds: Round[];
  fault?: Fault;
}
