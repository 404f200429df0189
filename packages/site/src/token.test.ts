import { afterEach, expect, test, vi } from "vitest";
import { findToken } from "./token.ts";

afterEach(() => vi.unstubAllEnvs());

function secretIn(text) {
  vi.stubEnv("AOC_SESSION", text);
  return findToken(() => expect.unreachable("a variable comes before any file")).secret;
}

test.each([
  "c0ffee\r\n",
  '"c0ffee" ',
  "session=c0ffee",
  "Cookie: session=c0ffee; theme=dark",
  "c0ffee  # expires in May",
])("%j holds a token", (text) => {
  expect(secretIn(text)).toBe("c0ffee");
});

test.each(["session=", "# paste it here", "c0ffée"])("%j holds none", (text) => {
  expect(() => secretIn(text)).toThrow("AOC_SESSION does not hold a session token");
});
