import { expect, test } from "vitest";
import { readReply } from "./replies.ts";

test.each([
  ["That&#39;s the <em>right answer</em>!", "right", 0],
  ["That's not the right answer.  Please wait one minute before trying again.", "wrong", 60],
  [
    "That's not the right answer; your answer is\ntoo low. You missed 4 times, so please wait 5 minutes.",
    "too-low",
    300,
  ],
  ["That's not the right answer; your answer is too high. It is the right answer for someone else.", "too-high", 0],
  ["You gave an answer too recently; you have to wait.  You have 36s left to wait.", "too-soon", 36],
  ["You gave an answer too recently.  You have 2m 16s left to wait.", "too-soon", 136],
  ["You don't seem to be solving the right level.", "wrong-level", 0],
  ["Congratulations!  You&#39;ve finished every puzzle in the calendar!", "right", 0],
  ["Is it the right answer? Who knows.", "unknown", 0],
])("%j is %s", async (words, kind, waitSeconds) => {
  const page = `<html><body><nav>That's the right answer</nav><main><article><p>${words}</p></article></main></body></html>`;
  expect(await readReply(page)).toMatchObject({ kind, waitSeconds });
  expect((await readReply(page)).isForSomeoneElse ?? false).toBe(words.includes("someone else"));
});
