import { filledLines, ParseError } from "@switchback/puzzle";

export const FLOORS = ["first", "second", "third", "fourth"];
export const TOP = FLOORS.length - 1;

/** The floor of each item, from 0. Each element's generator is at an even index, and its microchip follows it. */
export type Items = number[];

export function parseItems(text: string): Items {
  const rows = filledLines(text);
  const floorOf = new Map<string, number>();
  for (const [floor, name] of FLOORS.entries()) {
    const fault = (cause: string): ParseError => new ParseError(cause, { line: (rows[floor] ?? rows.at(-1))?.line });
    const sentence = (rows[floor]?.text ?? "").toLowerCase().replace(/\s+/g, " ");
    const contents = new RegExp(`^the ${name} floor contains (.+?)\\.?$`).exec(sentence)?.[1];
    if (contents === undefined) throw fault(`expected "The ${name} floor contains …"`);
    for (const phrase of contents === "nothing relevant" ? [] : contents.split(/,? and |, /)) {
      const item = /^an? (\w+(?: generator|-compatible microchip))$/.exec(phrase)?.[1];
      if (item === undefined) throw fault(`${JSON.stringify(phrase.slice(0, 60))} is no generator or microchip`);
      if (floorOf.has(item)) throw fault(`a second ${item}`);
      floorOf.set(item, floor);
    }
  }
  if (rows.length > FLOORS.length)
    throw new ParseError("text follows the fourth floor", { line: rows[FLOORS.length].line });

  return [...floorOf].flatMap(([item, floor]) => {
    const element = item.split(/[ -]/)[0];
    const isGenerator = item.endsWith(" generator");
    const partner = isGenerator ? `${element}-compatible microchip` : `${element} generator`;
    const partnerFloor = floorOf.get(partner);
    if (partnerFloor === undefined) throw new ParseError(`the ${item} has no ${partner}`, { line: rows[floor].line });
    return isGenerator ? [floor, partnerFloor] : [];
  });
}

/** Whether every microchip is with its own generator, or with none. */
export function isSafe(items: Items): boolean {
  const hasGenerator = FLOORS.map(() => false);
  for (let item = 0; item < items.length; item += 2) hasGenerator[items[item]] = true;
  return items.every((floor, item) => item % 2 === 0 || floor === items[item - 1] || !hasGenerator[floor]);
}
