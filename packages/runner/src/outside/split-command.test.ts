import { expect, test } from "vitest";
import { splitCommand } from "./split-command.ts";

test("quotes group words, and nothing is expanded", () => {
  expect(splitCommand(`run "a b" --in='{}' "" 'x | y' "it's"`)).toEqual(["run", "a b", "--in={}", "", "x | y", "it's"]);
  const words = ["C:\\bin\\solve.exe", "$HOME", "$" + "{X}y", "*.txt", "#1", "f(2)", "100%", "%24"];
  expect(splitCommand(words.join(" "))).toEqual(words);
});

test.each([
  ['run "a', "quotes are closed"],
  [" ", "quotes are closed"],
  ["run {} | tail", 'so "|" would not work'],
  ["run <{}", 'so "<" would not work'],
])("%j is refused", (command, message) => {
  expect(() => splitCommand(command)).toThrow(message);
});
