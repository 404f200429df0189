import type { Round } from "./round.ts";
import type { Stage, Touches } from "./stage.ts";

export type ModeName = "setup" | "playing";

/** What the two modes share. */
export interface Page {
  readonly round: Round;
  readonly mode: ModeName;
  readonly stage: Stage;
  /** Replaces the round and the link. If `change` throws, its message is shown and nothing changes. */
  update(change: () => Round, message?: string): void;
  enter(mode: ModeName, message?: string): void;
  /** Puts a message in the status line, until the next change. */
  say(message: string): void;
  redraw(): void;
}

export interface Mode extends Touches {
  /** Called when the round or the mode has changed. */
  reset(): void;
  /** Draws the stage and the controls, and returns the usual status line. */
  show(): string;
}
