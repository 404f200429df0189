// `download` and `submit`, against a stand-in for the site on loopback, with a made-up token.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { sandbox } from "./sandbox.fixture.ts";

const TOKEN = "feedface0123456789abcdef";
const INPUT = "inputs/day05-site/private/input.txt";
const GUESSES = "inputs/day05-site/private/guesses.json";
const ANSWERS = "inputs/day05-site/answers.json";
const PACE = ".switchback/site.json";

const box = sandbox();
let requests = [];
let reply = {};
const server = createServer(async (request, response) => {
  requests.push({ url: request.url, headers: request.headers, body: await text(request), at: Date.now() });
  response.writeHead(reply.status ?? 200, reply.headers).end(reply.body);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
afterAll(() => server.close());
const address = `http://127.0.0.1:${server.address().port}`;

const say = (words, header = "") => {
  reply = { body: `<html><header>${header}</header><main><article><p>${words}</p></article></main></html>` };
};
const answering = (expression) =>
  box.puzzle(
    "day05-site",
    `examples: [{ text: "1" }], parse: Number, part1: (n) => ${expression}, part2: (n) => n + 1`,
    { year: 2020, day: 5 },
  );

async function run(line, env = {}) {
  const result = await box.run(line, { env: { AOC_BASE_URL: address, AOC_SESSION: TOKEN, ...env } });
  expect(result.all).not.toContain(TOKEN);
  return result;
}

beforeEach(() => {
  requests = [];
  for (const name of ["inputs/day05-site", ".switchback", "home"]) box.remove(name);
  answering("n");
});

describe("download", () => {
  test("fetches an input once, identified, and stores it as it came", async () => {
    reply = { body: "  100\n" };
    expect(
      (await run("download 5", { AOC_SESSION: `session=${TOKEN}`, AOC_CONTACT: "me@example.invalid" })).status,
    ).toBe(0);
    expect((await run("download 5")).stdout).toContain("already");
    expect(box.read(INPUT)).toBe("  100\n");
    const headers = {
      cookie: `session=${TOKEN}`,
      "user-agent": expect.stringMatching(/^switchback\/.*me@example.invalid/),
    };
    expect(requests).toMatchObject([{ url: "/2020/day/5/input", headers }]);
    expect(box.read(PACE)).not.toContain(TOKEN);
  });

  test("finds the token in another tool's file, also in UTF-16", async () => {
    reply = { body: "1" };
    expect(await run("download 5", { AOC_SESSION: "" })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("AOC_SESSION"),
    });
    box.write("home/.config/aocd/token", Buffer.from(`\ufeff${TOKEN}\r\n`, "utf16le"));
    await run("download 5", { AOC_SESSION: "" });
    expect(requests).toMatchObject([{ headers: { cookie: `session=${TOKEN}` } }]);
  });

  test.each([
    [{ status: 400, body: "Please log in to get your puzzle input." }, "may have expired"],
    [
      { status: 200, body: "Puzzle inputs differ by user.  Please log in to get your puzzle input." },
      "may have expired",
    ],
    [{ status: 200, body: "<!DOCTYPE html><p>Hello" }, "web page"],
    [{ status: 200, body: "" }, "empty"],
    [{ status: 404, body: "before it unlocks" }, "not unlocked"],
    [{ status: 503, body: "down" }, "later"],
    [{ status: 302, headers: { location: `${address}/elsewhere` } }, "redirect"],
  ])("stores nothing of the reply %j, and asks no further", async (given, advice) => {
    reply = given;
    expect(await run("download 5")).toMatchObject({ status: 1, stderr: expect.stringContaining(advice) });
    expect(box.has(INPUT)).toBe(false);
    expect(requests).toHaveLength(1);
  });

  test("never asks before the puzzle unlocks", async () => {
    box.puzzle("day01-future", "parse: lines, part1: () => 1", { year: 2999, day: 1 });
    expect(await run("download future")).toMatchObject({ status: 2, stderr: expect.stringContaining("not unlocked") });
    expect(requests).toEqual([]);
  });

  test("keeps the pace that an earlier run set", async () => {
    reply = { status: 503 };
    await run("download 5");
    const booked = JSON.parse(box.read(PACE)).nextRequestAt[address];
    await run("download 5");
    expect(booked).toBeGreaterThan(requests[0].at);
    expect(requests[1].at).toBeGreaterThanOrEqual(booked - 5);
  });
});

describe("submit", () => {
  beforeEach(() => box.write(INPUT, "100\n"));

  test("sends a fresh answer from the user's own input, records it, and moves on to part 2", async () => {
    await run("solve 5");
    answering('n + "+&"');
    await run("solve 5 --examples");
    say("That&#39;s the right answer!  You are one star closer.");
    expect((await run("submit 5")).status).toBe(0);
    box.remove(PACE);
    await run("submit 5");
    expect((await run("submit 5 --part 1")).stdout).toContain("accepted this answer already");
    expect(requests.map(({ url, body }) => `${url} ${body}`)).toEqual([
      "/2020/day/5/answer level=1&answer=100%2B%26",
      "/2020/day/5/answer level=2&answer=101",
    ]);
    expect(JSON.parse(box.read(ANSWERS)).answers).toMatchObject([{ part1: "100+&", part2: 101, accepted: [1, 2] }]);
  });

  test("never sends the answer to a shipped input, an unwritten part or no solution", async () => {
    for (const nothing of ["UNSOLVED", "undefined", "NaN"]) {
      answering(nothing);
      expect((await run("submit 5")).status).not.toBe(0);
    }
    answering("n");
    box.remove(INPUT);
    box.write("inputs/day05-site/generated.txt", "7");
    expect((await run("submit 5")).status).toBe(2);
    expect(requests).toEqual([]);
  });

  test("after 100 is too high, 100 and 150 are not sent and `solve` flags them, but 99 is sent after the pause", async () => {
    say("That's not the right answer; your answer is too high.  Please wait one minute before trying again.");
    expect(await run("submit 5")).toMatchObject({ status: 1, stderr: expect.stringContaining("too high") });
    for (const answer of ["100", "150"]) {
      answering(answer);
      expect(await run("submit 5")).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("Not sent: the site said"),
      });
    }
    expect(await run("solve 5")).toMatchObject({ status: 1, stdout: expect.stringContaining("100 is too high") });
    answering("99");
    expect((await run("submit 5")).stderr).toContain("asked for a pause");
    box.remove(PACE);
    await run("submit 5");
    expect(requests.map(({ body }) => body)).toEqual(["level=1&answer=100", "level=1&answer=99"]);
  });

  test.each([
    ["You gave an answer too recently.  You have 2m 16s left to wait.", "", "Wait 136 s"],
    ["You don't seem to be solving the right level.", "", "--part"],
    ["--- Day 5 --- That's the right answer", '<a href="/2020/auth/login">[Log In]</a>', "may have expired"],
    [`Something new about ${TOKEN}`, "", "not recognised"],
  ])(
    "stores nothing for the reply %j, and the same answer and part 2 can still be sent",
    async (words, header, advice) => {
      say(words, header);
      expect(await run("submit 5")).toMatchObject({ status: 1, stderr: expect.stringContaining(advice) });
      expect([box.has(GUESSES), box.has(ANSWERS)]).toEqual([false, false]);
      say("That's the right answer!");
      for (const part of [2, 1]) {
        box.remove(PACE);
        expect((await run(`submit 5 --part ${part}`)).status).toBe(0);
      }
    },
  );

  test("a verdict from the browser is entered by hand, with no request and no token", async () => {
    await run("submit 5 --answer 500 --verdict too-low", { AOC_SESSION: "" });
    expect((await run("solve 5")).stdout).toContain("500 is too low");
    await run("submit 5 --part 2 --verdict right");
    expect(JSON.parse(box.read(ANSWERS)).answers).toMatchObject([{ part2: 101, accepted: [2] }]);
    expect(requests).toEqual([]);
  });
});
