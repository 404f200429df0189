import { expect, test } from "vitest";
import { pauseAfter } from "./http.ts";

test.each([
  [429, "600", 600],
  [503, "Sun, 01 Dec 2024 05:02:00 GMT", 120],
  [429, null, 60],
  [429, "soon", 60],
  [429, "9".repeat(400), 86_400],
  [503, null, 0],
  [200, "600", 0],
])("status %i with Retry-After %s asks for %i s", (status, header, seconds) => {
  expect(pauseAfter(status, header, Date.parse("2024-12-01T05:00Z"))).toBe(seconds);
});
