// The client, against a stand-in for the site on loopback, with a made-up token.
import { createServer } from "node:http";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { connect } from "./client.ts";

let reply = {};
let requests = 0;
const server = createServer((_request, response) => {
  requests++;
  response.writeHead(reply.status, reply.headers).end(reply.body);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const address = `http://127.0.0.1:${server.address().port}`;
afterAll(() => server.close());
afterEach(() => vi.unstubAllEnvs());

test.each([
  [{ status: 400, body: "Please log in to get your puzzle input." }, "may have expired"],
  [{ status: 200, body: "<!DOCTYPE html><p>Hello" }, "web page"],
  [{ status: 200, body: "<!-- proxy -->\n<html>" }, "web page"],
  [{ status: 200, body: "500 Internal Server Error" }, "error message"],
  [{ status: 404, body: "before it unlocks" }, "not unlocked"],
  [{ status: 503, body: "down" }, "later"],
  [{ status: 302, headers: { location: `${address}/elsewhere` } }, "redirect"],
])("the reply %j is refused as an input, and no second request is made", async (given, advice) => {
  [reply, requests] = [given, 0];
  vi.stubEnv("AOC_BASE_URL", address);
  vi.stubEnv("AOC_SESSION", "c0ffee");
  vi.stubEnv("no_proxy", "127.0.0.1");
  const times = { nextRequestAt: {}, nextAnswerAt: {} };
  const site = connect({
    program: "test",
    pace: { read: () => times, update: async (change) => change(times) },
    readText: () => expect.unreachable("a variable comes before any file"),
  });
  const error = await site.fetchInput({ year: 2020, day: 5 }).catch((thrown) => thrown);
  expect(error).toMatchObject({ kind: "refused", message: expect.stringContaining(advice) });
  expect(error.message).not.toContain("c0ffee");
  expect(requests).toBe(1);
});
