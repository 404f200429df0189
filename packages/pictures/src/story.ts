// What a still picture has to tell about the motion in a scene.

import type { Point } from "@switchback/puzzle";
import type { Polyline } from "./geometry.ts";
import { trailOf } from "./route.ts";
import type { Actor, Scene } from "./scene.ts";

/** One frame: the pieces as they stand at step `to`, and the way they have come since step `from`. */
export interface Shot {
  from: number;
  to: number;
}

export interface Move {
  /** From 1. */
  number: number;
  actor: Actor;
  /** From where the move starts to where it ends. */
  line: Polyline;
  to: Point;
  caption: string;
}

/** With more pieces than this, labels and whole trails would hide a map that is drawn small. */
export const CROWD = 32;

/** At most `count` frames, evenly spread from the first step to the last. A single frame covers all the steps. */
export function shotsOf(steps: number, count: number): Shot[] {
  const gaps = Math.min(count - 1, steps);
  if (gaps < 1) return [{ from: 0, to: steps }];
  const stepOf = (frame: number): number => Math.round((Math.max(0, frame) * steps) / gaps);
  return Array.from({ length: gaps + 1 }, (_, frame) => ({ from: stepOf(frame - 1), to: stepOf(frame) }));
}

export function movesOf({ actors, steps, captions }: Scene): Move[] {
  const moves: Move[] = [];
  for (let number = 1; number <= steps; number++) {
    for (const actor of actors) {
      const line = trailOf(actor.route, number - 1, number);
      const to = line[line.length - 1];
      const caption = captions[number - 1] ?? `${actor.label} to ${to}`;
      if (line.length > 1) moves.push({ number, actor, line, to, caption });
    }
  }
  return moves;
}
