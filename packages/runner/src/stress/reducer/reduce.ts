// Makes a failing input smaller, for as long as it goes on failing.
//
// A descent (descend.ts) ends at an input from which nothing more can be removed, but that need not be the smallest: of
// the many places where a mistake shows, it may have kept an awkward one. So we go back a few times to an input that was
// already small enough to be tried quickly, pass over some removals at random, and descend again.
import { createHash } from "node:crypto";
import { seededRandom } from "@switchback/puzzle";
import { descend } from "./descend.ts";
import { type Outline, outlineOf, textOf } from "./outline.ts";

interface ReduceOptions {
  /** Is called with each text that is the smallest so far. */
  onSmaller?(text: string): void;
  /** Whether trying a text is quick enough for more than one descent. */
  canRetry?: boolean;
}

/** Retries start from the first text of at most `characters`, and end after so many of them or of their tries. */
const RETRIES = { characters: 2500, most: 8, mostTries: 600 };
/** A result this short can be worked by hand as it is. */
const SHORT_ENOUGH = 25;

/** Returns the smallest text that it found to fail. An exception from `stillFails` ends the work, and is passed on. */
export async function reduce(
  original: string,
  stillFails: (text: string) => Promise<boolean>,
  { onSmaller, canRetry = true }: ReduceOptions = {},
): Promise<string> {
  const verdicts = new Map<string, boolean>();
  const start = outlineOf(original);
  let best = { outline: start, text: original };
  let current = start;
  let retryFrom = original.length <= RETRIES.characters ? start : undefined;

  async function accepts(smaller: Outline): Promise<boolean> {
    const text = textOf(smaller);
    const digest = createHash("sha1").update(text).digest("base64");
    if (text === textOf(current)) return false;
    if (!verdicts.has(digest)) verdicts.set(digest, await stillFails(text));
    if (!verdicts.get(digest)) return false;
    if (text.length <= RETRIES.characters) retryFrom ??= smaller;
    // A step from the best is better even if it is as long, since it has cleared some cells.
    if (text.length < best.text.length || current === best.outline) {
      best = { outline: smaller, text };
      onSmaller?.(text);
    }
    current = smaller;
    return true;
  }

  await descend(start, accepts);
  const random = seededRandom(1);
  const lastTry = verdicts.size + RETRIES.mostTries;
  for (let retry = 0; canRetry && retryFrom && retry < RETRIES.most; retry++) {
    if (best.text.length <= SHORT_ENOUGH || verdicts.size > lastTry) break;
    current = retryFrom;
    const elsewhere = await descend(current, async (smaller) => random.chance(0.5) && accepts(smaller));
    await descend(elsewhere, accepts);
  }
  return best.text;
}
