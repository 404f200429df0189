// An instance of the 2013 ASP competition. Columns and rows count from 1.
//
//     dim(1). dim(2). barrier(1,1,east). pos(red,1,1). target(red,2,2). length(2).

import type { Point } from "@switchback/grid";
import { ParseError } from "@switchback/puzzle";
import { enclose, type Game } from "../rules/game.ts";
import { cellAt, checkSize, lineAt, type Placement, quoted, setUp } from "./setup.ts";

interface Fact {
  readonly name: string;
  readonly terms: readonly string[];
  readonly fault: (cause: string) => ParseError;
}

const SIGNATURES: ReadonlyMap<string, readonly string[]> = new Map([
  ["dim", ["N"]],
  ["barrier", ["X", "Y", "side"]],
  ["pos", ["robot", "X", "Y"]],
  ["target", ["robot", "X", "Y"]],
  ["length", ["N"]],
]);

const COMPASS = ["north", "east", "south", "west"];

const COMMENT = /%\*.*?(\*%|$)|%[^\n]*/gs;

/** The text without its comments, and with all of its line breaks. */
export function withoutFactComments(text: string): string {
  return text.replace(COMMENT, (comment) => comment.replace(/[^\n]+/g, ""));
}

/** Whether the text starts with a fact or a comment, and names one of this format's facts outside its comments. */
export function looksLikeFacts(text: string): boolean {
  const namesFact = (): boolean => /\b(dim|barrier|pos|target|length)\s*\(/i.test(withoutFactComments(text));
  return /^\s*(%|[a-z]\w*\s*\()/i.test(text) && namesFact();
}

export function parseFacts(text: string): Game {
  const facts = readFacts(text);
  const missing = (name: string): ParseError =>
    new ParseError(`there is no ${name} fact; is the file cut off?`, { line: lineAt(text, text.length) });
  const all = (name: string): Fact[] => facts.filter((fact) => fact.name === name);
  const only = (name: string): Fact => {
    const [first, second] = all(name);
    if (first === undefined) throw missing(name);
    if (second !== undefined) throw second.fault(`there is more than one ${name}`);
    return first;
  };

  if (all("dim").length === 0) throw missing("dim");
  const size = readSize(all("dim"));
  const walls = new Uint8Array(size * size);
  for (const fact of all("barrier")) {
    const side = COMPASS.indexOf(fact.terms[2].toLowerCase());
    if (side < 0) throw fact.fault(`the side is not one of ${COMPASS.join(", ")}`);
    walls[cellAt({ width: size, height: size }, { at: pointAt(fact, 0), fault: fact.fault })] |= 1 << side;
  }
  const place = (fact: Fact): Placement => ({ color: fact.terms[0], at: pointAt(fact, 1), fault: fact.fault });
  const game = setUp(enclose(size, size, walls), all("pos").map(place), place(only("target")));
  const length = only("length");
  return { ...game, planLength: wholeNumber(length, length.terms[0]) };
}

/** The facts of a text, each once: stating a fact twice says no more than stating it once. */
function readFacts(source: string): Fact[] {
  const text = withoutFactComments(source);
  const facts = new Map<string, Fact>();
  const pattern = /(\w+)\s*\(([^()]*)\)\s*\.\s*/y;
  for (let offset = text.length - text.trimStart().length; offset < text.length; offset = pattern.lastIndex) {
    pattern.lastIndex = offset;
    const match = pattern.exec(text);
    if (match === null) throw syntaxError(text, offset);
    const [whole, typedName, list] = match;
    const name = typedName.toLowerCase();
    const terms = list.split(",").map((term) => term.trim());
    const fault = (cause: string): ParseError =>
      new ParseError(`${quoted(whole.trim())}: ${cause}`, { line: lineAt(text, match.index) });
    const signature = SIGNATURES.get(name);
    if (signature === undefined) throw fault(`expected one of the facts ${[...SIGNATURES.keys()].join(", ")}`);
    if (signature.length !== terms.length) throw fault(`expected ${name}(${signature.join(",")})`);
    facts.set(`${name}(${terms})`, { name, terms, fault });
  }
  return [...facts.values()];
}

function syntaxError(text: string, offset: number): ParseError {
  const rest = text.slice(offset);
  const found = quoted(rest.split("\n", 1)[0]);
  const cause = rest.includes(".") ? `expected a fact and a full stop, not ${found}` : `the fact ${found} is cut off`;
  return new ParseError(cause, { line: lineAt(text, offset) });
}

/** The `dim` facts number the rows and columns, one at a time or as a range such as `dim(1..16)`. */
function readSize(dims: readonly Fact[]): number {
  const numbers = new Set<number>();
  for (const fact of dims) {
    const [first, last = first] = fact.terms[0].split("..", 2).map((term) => wholeNumber(fact, term.trim()));
    if (first < 1 || last < first) throw fact.fault("rows and columns count up from 1");
    checkSize(last, last);
    for (let number = first; number <= last; number++) numbers.add(number);
  }
  for (let number = 1; number <= numbers.size; number++) {
    if (!numbers.has(number)) throw dims[dims.length - 1].fault(`dim(${number}) is missing`);
  }
  return numbers.size;
}

function pointAt(fact: Fact, term: number): Point {
  return [wholeNumber(fact, fact.terms[term]) - 1, wholeNumber(fact, fact.terms[term + 1]) - 1];
}

function wholeNumber(fact: Fact, term: string): number {
  if (!/^\d{1,15}$/.test(term)) throw fact.fault(`${quoted(term)} is not a whole number`);
  return Number(term);
}
