import { causeOf, Failure, Status } from "../failure.ts";
import { type Home, versionOf } from "../workspace/home.ts";
import { settingsIn } from "../workspace/settings.ts";
import { awaitTurn } from "./pace.ts";
import { findToken, tokenAdvice } from "./token.ts";

interface Site {
  origin: string;
  /** What to tell a user whom the site does not know. */
  tokenAdvice: string;
  /** Makes a reply safe to quote. */
  withoutToken(text: string): string;
  /** Waits until a request is allowed. Call it before each one. */
  awaitTurn(): Promise<void>;
  /** The body of a reply with status 200. Any other reply is a `Failure`. With a form, the request is a POST. */
  request(path: string, form?: Record<string, string>): Promise<string>;
}

const REPLY_TIMEOUT_MS = 30_000;

export function connect(home: Home): Site {
  const base = baseUrl();
  const token = findToken();
  const contact = (process.env.AOC_CONTACT || settingsIn(home.root).contact)?.replace(/[^ -~]/g, "");
  const headers = {
    cookie: `session=${token.secret}`,
    "user-agent": `switchback/${versionOf(home)} (${contact || "a puzzle runner, run by hand by this account's owner"})`,
  };
  const advice = tokenAdvice(token);

  async function exchange(path: string, form?: Record<string, string>): Promise<{ status: number; body: string }> {
    try {
      const response = await fetch(base.href.replace(/\/$/, "") + path, {
        headers,
        ...(form && { method: "POST", body: new URLSearchParams(form) }),
        // Following a redirect would hand the token to wherever it leads.
        redirect: "manual",
        signal: AbortSignal.timeout(REPLY_TIMEOUT_MS),
      });
      return { status: response.status, body: await response.text() };
    } catch (error) {
      throw new Failure(
        `No whole reply came from ${base.origin}: ${causeOf((error as Error).cause ?? error)}.`,
        Status.wrong,
      );
    }
  }

  return {
    origin: base.origin,
    tokenAdvice: advice,
    withoutToken: (text) => text.replaceAll(token.secret, "…"),
    awaitTurn: () => awaitTurn(home, base.origin),
    async request(path, form) {
      const { status, body } = await exchange(path, form);
      if (status !== 200) throw new Failure(refusal(status, advice), Status.wrong);
      return body;
    },
  };
}

function refusal(status: number, advice: string): string {
  if (status === 404) return "The site has no such puzzle, or has not unlocked it yet (status 404).";
  if (status === 429 || status > 500) return `The site cannot answer now (status ${status}). Try again later.`;
  if (status >= 300 && status < 400)
    return `The site sent a redirect (status ${status}), which is never followed. ${advice}`;
  return `The site refused the request (status ${status}). ${advice}`;
}

function baseUrl(): URL {
  const text = process.env.AOC_BASE_URL || "https://adventofcode.com";
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isLocal = url?.protocol === "http:" && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  if (url && (url.protocol === "https:" || isLocal)) return url;
  throw new Failure("AOC_BASE_URL must be an https address, or an http one on this machine.");
}
