import { Graph } from "@switchback/graph";
import { ParseError } from "@switchback/puzzle";

export const WIRES_TO_CUT = 3;

/** A component's name is read as a number in base 37, since a string for each would take longer than the search. */
export type Wiring = Graph<number>;

const DIGITS = Uint8Array.from({ length: 128 }, (_, code) => Number.parseInt(String.fromCharCode(code), 36) + 1);
const LINE = /[ \t]*(?:[a-z\d]{1,10}[ \t]*:[ \t]*[a-z\d]{1,10}(?:[ \t]+[a-z\d]{1,10})*[ \t]*)?(?:\n|$)/iy;
const EXPECTED = 'expected a component and its neighbours, as in "abc: def ghi", with up to 10 letters in a name';

export function parseWiring(text: string): Wiring {
  const lists: [number, number[]][] = [];
  for (let at = 0, line = 1; at < text.length; line++) {
    LINE.lastIndex = at;
    if (!LINE.test(text)) throw new ParseError(EXPECTED, { line });
    let component = 0;
    const neighbors: number[] = [];
    for (const end = LINE.lastIndex; at < end; at++) {
      let name = 0;
      for (; at < end; at++) {
        const digit = DIGITS[text.charCodeAt(at)];
        if (digit === 0) break;
        name = 37 * name + digit;
      }
      if (component === 0) component = name;
      else if (name > 0) neighbors.push(name);
    }
    if (component > 0) lists.push([component, neighbors]);
  }
  if (lists.length === 0) throw new ParseError(EXPECTED, { line: 1 });
  return Graph.fromAdjacency(lists);
}

/** The answer, given the number of components on one side of the cut. */
export const productOfSides = (wiring: Wiring, side: number): number => side * (wiring.nodes.length - side);

export const severalCuts = (): ParseError =>
  new ParseError("more than one cut of three wires splits the components, so there is no one answer");
