/**
 * Tells whether a program's output contains an answer as whole words and numbers. For example, 3 is found in "Part 1:
 * 3." but not in "13" or "3.5 ms".
 */
export function mentions(output: string, answer: string): boolean {
  const wordsOf = (text: string): string => text.match(/(?:[\w-]|(?<=\d)\.\d)+/g)?.join(" ") ?? "";
  const words = wordsOf(answer);
  return words === "" ? output.includes(answer) : ` ${wordsOf(output)} `.includes(` ${words} `);
}
