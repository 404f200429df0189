// The site answers in prose, which can change: a reply that is not recognised stays unknown.

export interface Reply {
  kind: "right" | "wrong" | "too-high" | "too-low" | "too-soon" | "wrong-level" | "logged-out" | "unknown";
  /** How long the site wants to hear no further answer. */
  waitSeconds: number;
  /** The answer is wrong for this account, but right for another one's input. */
  isForSomeoneElse?: boolean;
  text: string;
}

const NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const DEFAULT_WAIT_SECONDS = 60;

export async function readReply(page: string): Promise<Reply> {
  const { convert } = await import("html-to-text");
  const options = {
    baseElements: { selectors: ["article"] },
    selectors: [{ selector: "a", options: { ignoreHref: true } }],
  };
  const text = convert(page, { ...options, wordwrap: false })
    .replace(/\s+/g, " ")
    .replaceAll("’", "'")
    .trim();
  // Logged out, the article can be the puzzle's own text, which may say anything.
  const kind = /\[Log In\]|\/auth\/login/.test(page) ? "logged-out" : kindOf(text);
  const isJudgedWrong = kind === "wrong" || kind === "too-high" || kind === "too-low";
  if (kind === "too-soon") return { kind, text, waitSeconds: timeLeft(text) ?? DEFAULT_WAIT_SECONDS };
  if (!isJudgedWrong) return { kind, text, waitSeconds: 0 };
  return { kind, text, waitSeconds: penalty(text), isForSomeoneElse: text.includes("right answer for someone else") };
}

function kindOf(text: string): Reply["kind"] {
  if (text.includes("That's not the right answer")) {
    if (text.includes("your answer is too high")) return "too-high";
    return text.includes("your answer is too low") ? "too-low" : "wrong";
  }
  // The last star of a year has a reply of its own.
  if (text.includes("That's the right answer") || text.includes("You've finished every puzzle")) return "right";
  if (text.includes("You gave an answer too recently")) return "too-soon";
  return text.includes("You don't seem to be solving the right level") ? "wrong-level" : "unknown";
}

function timeLeft(text: string): number | undefined {
  const match = /You have (?:(\d+)h ?)?(?:(\d+)m ?)?(?:(\d+)s )?left to wait/.exec(text);
  return match ? Number(match[1] ?? 0) * 3600 + Number(match[2] ?? 0) * 60 + Number(match[3] ?? 0) : undefined;
}

function penalty(text: string): number {
  const amount = /please wait (\w+) minutes?/i.exec(text)?.[1].toLowerCase();
  if (amount === undefined) return 0;
  return 60 * (/^\d+$/.test(amount) ? Number(amount) : Math.max(1, NUMBER_WORDS.indexOf(amount)));
}
