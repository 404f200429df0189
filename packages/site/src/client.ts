import { checkUnlocked, type PuzzleDate } from "./calendar.ts";
import { SiteError } from "./error.ts";
import { errorPageKind } from "./error-pages.ts";
import { baseUrl, exchange, explainRefusal } from "./http.ts";
import { awaitTurn, type PaceStore, type Pause, startPause } from "./pace.ts";
import { type Reply, readReply } from "./replies.ts";
import { findToken, tokenAdvice } from "./token.ts";

/** Each call waits for its turn and makes one request at most. It throws a `SiteError` if that gives no result. */
export interface Site {
  fetchInput(date: PuzzleDate): Promise<string>;
  sendAnswer(date: PuzzleDate, part: 1 | 2, answer: string): Promise<Reply>;
  /** What to tell a user whom the site does not know. */
  tokenAdvice: string;
}

interface ClientOptions {
  /** The program and its version, and how to reach its user. The site asks for both. */
  program: string;
  contact?: string;
  pace: PaceStore;
  /** Reads a file that may hold the token. */
  readText(path: string): string;
}

export function connect({ program, contact, pace, readText }: ClientOptions): Site {
  const { href, origin } = baseUrl();
  const token = findToken(readText);
  const advice = tokenAdvice(token);
  const sender = contact?.replace(/[^ -~]/g, "") || "a puzzle runner, run by hand by this account's owner";
  const headers = { cookie: `session=${token.secret}`, "user-agent": `${program} (${sender})` };

  async function request(date: PuzzleDate, page: "input" | "answer", form?: Record<string, string>): Promise<string> {
    checkUnlocked(date);
    const pauses: Pause[] = page === "answer" ? ["pausedUntil", "nextAnswerAt"] : ["pausedUntil"];
    await awaitTurn(pace, origin, pauses);
    const response = await exchange(`${href.replace(/\/$/, "")}/${date.year}/day/${date.day}/${page}`, headers, form);
    if (response.pauseSeconds > 0) await startPause(pace, origin, "pausedUntil", response.pauseSeconds);
    if (response.status !== 200) throw new SiteError("refused", explainRefusal(response, advice));
    return response.body;
  }

  return {
    tokenAdvice: advice,
    async fetchInput(date) {
      const body = await request(date, "input");
      const kind = errorPageKind(body);
      if (kind) throw new SiteError("refused", `The reply is ${kind}, not an input. ${advice}`);
      return body;
    },
    async sendAnswer(date, part, answer) {
      const reply = await readReply(await request(date, "answer", { level: String(part), answer }));
      if (reply.waitSeconds > 0) await startPause(pace, origin, "nextAnswerAt", reply.waitSeconds);
      return { ...reply, text: reply.text.replaceAll(token.secret, "…") };
    },
  };
}
