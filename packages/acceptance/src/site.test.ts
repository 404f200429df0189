// `download` and `submit`, against a stand-in for the site on loopback, with a made-up token.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { eventually, sandbox } from "./sandbox.fixture.ts";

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
  await reply.meanwhile?.();
  response.writeHead(reply.status ?? 200, reply.headers).end(reply.body);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
afterAll(() => server.close());
const address = `http://127.0.0.1:${server.address().port}`;
const ENVIRONMENT = { AOC_BASE_URL: address, AOC_SESSION: TOKEN };

const say = (words, header = "") => {
  reply = { body: `<html><header>${header}</header><main><article><p>${words}</p></article></main></html>` };
};
const answering = (expression) =>
  box.puzzle(
    "day05-site",
    `examples: [{ text: "1" }], parse: Number, part1: (n) => ${expression}, part2: (n) => n + 1`,
    { year: 2020, day: 5 },
  );

// Each run's clock is set ahead of the last one's by the pace of requests, so that none has to wait.
const PACE_MS = 3000;
let aheadMs = 0;
box.write("clock.cjs", "const { now } = Date; Date.now = () => now() + Number(process.env.AHEAD_MS);");

async function run(line, env = {}) {
  const clock = { NODE_OPTIONS: `--require ${JSON.stringify(box.path("clock.cjs"))}`, AHEAD_MS: String(aheadMs) };
  aheadMs += PACE_MS;
  const result = await box.run(line, { env: { ...ENVIRONMENT, ...clock, ...env } });
  expect(result.all).not.toContain(TOKEN);
  return result;
}

beforeEach(() => {
  [requests, aheadMs] = [[], 0];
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

  // The site package's client.test.ts has the other replies that are refused.
  test.each([
    [{ status: 400, body: "Please log in to get your puzzle input." }, "may have expired"],
    [
      { status: 200, body: "Puzzle inputs differ by user.  Please log in to get your puzzle input." },
      "may have expired",
    ],
    [{ status: 200, body: "" }, "empty"],
  ])("stores nothing of the reply %j, and asks no further", async (given, advice) => {
    reply = given;
    expect(await run("download 5")).toMatchObject({ status: 1, stderr: expect.stringContaining(advice) });
    expect(box.has(INPUT)).toBe(false);
    expect(requests).toHaveLength(1);
  });

  test("takes the first word of a token file, in a folder given with ~", async () => {
    reply = { body: "<x=1, y=2>" };
    box.write("home/x/token", `${TOKEN}  # until May\n`);
    await run("download 5", { AOC_SESSION: "", AOCD_DIR: "~/x" });
    expect(requests).toMatchObject([{ headers: { cookie: `session=${TOKEN}` } }]);
    expect(box.read(INPUT)).toBe("<x=1, y=2>");
  });

  test("goes through the proxy that http_proxy names, unless no_proxy exempts the site", async () => {
    reply = { body: "1" };
    // The stand-in is its own proxy, and a proxy is asked for the whole address.
    for (const no_proxy of ["", "127.0.0.1"]) {
      for (const name of [INPUT, PACE]) box.remove(name);
      await run("download 5", { http_proxy: address, no_proxy });
    }
    expect(requests.map(({ url }) => url)).toEqual([`${address}/2020/day/5/input`, "/2020/day/5/input"]);
  });

  test("keeps an input that was pasted while the reply was on its way", async () => {
    reply = { body: "1", meanwhile: () => box.write(INPUT, "pasted") };
    expect((await run("download 5")).stdout).toContain("already");
    expect(box.read(INPUT)).toBe("pasted");
  });

  test("after status 429, neither command asks until Retry-After has passed", async () => {
    reply = { status: 429, headers: { "retry-after": "600" } };
    expect((await run("download 5")).stderr).toContain("600 s");
    expect((await run("download 5")).stderr).toMatch(/wait (600|5\d\d) s more/);
    box.write(INPUT, "100");
    expect(await run("submit 5")).toMatchObject({ status: 1, stderr: expect.stringContaining("asked for a pause") });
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
    const ahead = booked - 1000 - Date.now();
    await run("download 5", { AHEAD_MS: String(ahead) });
    expect(booked).toBeGreaterThan(requests[0].at);
    expect(requests[1].at + ahead).toBeGreaterThanOrEqual(booked - 5);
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

  test("solves with the module fresh, though it has parsed the input before", async () => {
    box.puzzle("day05-site", "parse: () => ++calls, part1: (n) => n", {
      year: 2020,
      day: 5,
      prelude: "let calls = 0;",
    });
    say("That's the right answer!");
    await run("submit 5");
    expect(requests).toMatchObject([{ body: "level=1&answer=1" }]);
  });

  // The runner's implausible.test.ts has the other texts that cannot be an answer.
  test.each([
    ["UNSOLVED", "not solved yet"],
    ["undefined", "no solution"],
    ["NaN", "not a safe answer"],
    ['"3," + NaN', "missing or broken"],
    ['" "', "blank"],
    ["0.1 + 0.2", "whole number"],
    ['"#.\\n.#"', "several lines"],
  ])("never sends %s", async (answer, cause) => {
    answering(answer);
    const { status, stderr } = await run("submit 5");
    expect(stderr).toContain(cause);
    expect(status).not.toBe(0);
    expect(requests).toEqual([]);
  });

  test.each([
    ["", "no input yet"],
    [" \n".repeat(50), "input.txt"],
    ["<head><title>Proxy</title>", "a web page"],
  ])("solves no other file while input.txt holds %j", async (text, cause) => {
    box.write(INPUT, text);
    for (const other of ["private/notes.txt", "generated.txt"]) box.write(`inputs/day05-site/${other}`, "7");
    expect(await run("submit 5")).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(requests).toEqual([]);
  });

  test("names the file, trims the answer, and does not send part 1's again for part 2", async () => {
    answering('" 101 "');
    say("That's the right answer!");
    expect((await run("submit 5")).stdout).toContain(`${INPUT}, part 1: 101\n`);
    expect((await run("solve 5 --part 1 --json")).records[0].parts[0].verdict).toBe("right");
    expect(await run("submit 5")).toMatchObject({ status: 1, stderr: expect.stringContaining("answer to part 1") });
    expect(requests.map(({ body }) => body)).toEqual(["level=1&answer=101"]);
  });

  test.each([
    ["That's the right answer!", [0, 0]],
    ["Something new", [1, 1]],
  ])("two runs at once make one request, when the reply %j is slow", async (words, statuses) => {
    say(words);
    const runs = [1, 2].map(() => box.start("submit 5 --part 1", { env: ENVIRONMENT }));
    async function meanwhile() {
      // The pace of requests must not be what holds the second run back.
      box.remove(PACE);
      await eventually(() => expect(runs[0].all + runs[1].all).toContain("Waiting"));
    }
    reply.meanwhile = meanwhile;
    expect((await Promise.all(runs.map(({ ended }) => ended))).map(({ status }) => status)).toEqual(statuses);
    expect(requests).toHaveLength(1);
  });

  test("after 100 is too high, 100 and 150 are not sent and `solve` flags them, but 99 is sent after the pause", async () => {
    say("That's not the right answer; your answer is too high.  Please wait one minute before trying again.");
    expect(await run("submit 5")).toMatchObject({ status: 1, stderr: expect.stringContaining("too high") });
    for (const answer of ["100", "150", "150.5"]) {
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

  test("stores nothing for a reply that is no verdict, and the same answer and part 2 can still be sent", async () => {
    const replies = [
      ["You gave an answer too recently.  You have 2m 16s left to wait.", "", "Wait 136 s"],
      ["You don't seem to be solving the right level.", "", "--part"],
      ["--- Day 5 --- That's the right answer", '<a href="/2020/auth/login">[Log In]</a>', "may have expired"],
      [`Something new about ${TOKEN}`, "", "not recognised"],
    ];
    for (const [words, header, advice] of replies) {
      say(words, header);
      expect(await run("submit 5")).toMatchObject({ status: 1, stderr: expect.stringContaining(advice) });
      expect([box.has(GUESSES), box.has(ANSWERS)]).toEqual([false, false]);
      box.remove(PACE);
    }
    say("That's the right answer!");
    for (const part of [2, 1]) expect((await run(`submit 5 --part ${part}`)).status).toBe(0);
  });

  test("a verdict from the browser is entered by hand, with no request and no token", async () => {
    await run("submit 5 --answer 500 --verdict too-low", { AOC_SESSION: "" });
    expect((await run("solve 5")).stdout).toContain("500 is too low");
    await run("submit 5 --part 2 --verdict right");
    expect(JSON.parse(box.read(ANSWERS)).answers).toMatchObject([{ part2: 101, accepted: [2] }]);
    expect(requests).toEqual([]);
  });

  test.each([
    ["right", " "],
    ["right", "undefined"],
    ["too-high", "abc"],
    ["too-low", "1,000"],
  ])("--verdict %s --answer %j is refused", async (verdict, answer) => {
    expect((await run(["submit", "5", "--verdict", verdict, "--answer", answer])).status).toBe(2);
    expect([box.has(GUESSES), box.has(ANSWERS)]).toEqual([false, false]);
  });

  test("a picture that only a person can read is recorded as it is", async () => {
    answering('"#.\\n.#"');
    await run("submit 5 --verdict right");
    expect((await run("solve 5 --part 1 --json")).records[0].parts[0].verdict).toBe("right");
  });
});

test("the hint that an answer is right for someone else is shown", async () => {
  box.write(INPUT, "100");
  say("That's not the right answer; your answer is too low. Curiously, it's the right answer for someone else.");
  expect((await run("submit 5")).stderr).toMatch(/too low.*someone else/);
  expect(box.read(GUESSES)).toContain("too-low");
});
