// One exchange with the server, and what its status means.
import { SiteError } from "./error.ts";

export interface Response {
  status: number;
  body: string;
  /** How long the server wants no request at all. */
  pauseSeconds: number;
}

const REPLY_TIMEOUT_MS = 30_000;
const DEFAULT_PAUSE_SECONDS = 60;
const MAX_PAUSE_SECONDS = 24 * 3600;

export function baseUrl(): URL {
  const text = process.env.AOC_BASE_URL || "https://adventofcode.com";
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isLocal = url?.protocol === "http:" && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  if (url && (url.protocol === "https:" || isLocal)) return url;
  throw new SiteError("usage", "AOC_BASE_URL must be an https address, or an http one on this machine.");
}

/** With a form, the request is a POST. It is never repeated, and a redirect is not followed. */
export async function exchange(
  url: string,
  headers: Record<string, string>,
  form?: Record<string, string>,
): Promise<Response> {
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  try {
    const response = await fetch(url, {
      headers,
      ...(form && { method: "POST", body: new URLSearchParams(form) }),
      // Following a redirect would hand the token to wherever it leads.
      redirect: "manual",
      signal: AbortSignal.timeout(REPLY_TIMEOUT_MS),
      // Only https is tunnelled, as other clients do.
      dispatcher: new EnvHttpProxyAgent({ proxyTunnel: false }),
    });
    const { status } = response;
    return {
      status,
      body: await response.text(),
      pauseSeconds: pauseAfter(status, response.headers.get("retry-after")),
    };
  } catch (error) {
    throw new SiteError("refused", `No whole reply came from ${new URL(url).origin}: ${rootCause(error as Error)}.`);
  }
}

function rootCause(error: Error & { code?: string }): string {
  return error.cause instanceof Error ? rootCause(error.cause) : error.message || String(error.code);
}

/** `Retry-After` gives a number of seconds, or a date. */
export function pauseAfter(status: number, retryAfter: string | null, now = Date.now()): number {
  if (status < 400) return 0;
  const asked = /^\d+$/.test(retryAfter ?? "") ? Number(retryAfter) : (Date.parse(retryAfter ?? "") - now) / 1000;
  if (asked >= 0) return Math.min(Math.ceil(asked), MAX_PAUSE_SECONDS);
  return status === 429 ? DEFAULT_PAUSE_SECONDS : 0;
}

export function explainRefusal({ status, pauseSeconds }: Response, tokenAdvice: string): string {
  if (pauseSeconds > 0) return `The site cannot answer now (status ${status}). Try again in ${pauseSeconds} s.`;
  if (status === 404) return "The site has no such puzzle, or has not unlocked it yet (status 404).";
  if (status === 429 || status > 500) return `The site cannot answer now (status ${status}). Try again later.`;
  if (status >= 300 && status < 400)
    return `The site sent a redirect (status ${status}), which is never followed. ${tokenAdvice}`;
  return `The site refused the request (status ${status}). ${tokenAdvice}`;
}
