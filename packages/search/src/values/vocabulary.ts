import { LargeMap } from "../storage/large-map.ts";
import { FIND, type LookUpMode } from "../storage/row-table.ts";
import type { Layout } from "./layouts.ts";
import { ATOM, OBJECT, UNKNOWN } from "./words.ts";

/** Up to this many atoms, comparing with each of them is faster than hashing. */
const FEW_ATOMS = 10;

/**
 * Gives a header word to each atom and layout that one table has met (words.ts defines these terms). A look-up in
 * `FIND` mode adds nothing, so asking about absent values takes no memory.
 */
export class Vocabulary {
  readonly layouts: Layout[] = [];
  /** The booleans come first, so that they are next to each other in a box. */
  readonly atoms: unknown[] = [false, true];
  /** The total length of the atoms that are strings. */
  textLength = 0;
  #atomIndex: LargeMap | undefined;
  #layoutIndex: Map<string, number> | undefined;

  wordOfAtom(atom: unknown, mode: LookUpMode): number {
    const { atoms } = this;
    if (typeof atom === "boolean") return atom ? ATOM + 1 : ATOM;
    if (this.#atomIndex !== undefined) return this.#atomIndex.get(atom) ?? this.#addAtom(atom, mode);
    for (let number = 2; number < atoms.length; number++) if (atoms[number] === atom) return ATOM + number;
    return this.#addAtom(atom, mode);
  }

  #addAtom(atom: unknown, mode: LookUpMode): number {
    if (mode === FIND) return UNKNOWN;
    const word = ATOM + this.atoms.push(atom) - 1;
    if (typeof atom === "string") this.textLength += atom.length;
    this.#atomIndex?.set(atom, word);
    if (this.atoms.length === FEW_ATOMS + 1) {
      this.#atomIndex = new LargeMap();
      for (const [number, each] of this.atoms.entries()) this.#atomIndex.set(each, ATOM + number);
    }
    return word;
  }

  /** The header of objects with these names, in any order. */
  wordOfLayout(layout: Layout, mode: LookUpMode): number {
    const { layouts } = this;
    if (layouts.length > 0) this.#layoutIndex ??= new Map([[layouts[0].signature, 0]]);
    const known = this.#layoutIndex?.get(layout.signature);
    if (known !== undefined) return OBJECT + known;
    if (mode === FIND) return UNKNOWN;
    this.#layoutIndex?.set(layout.signature, layouts.length);
    return OBJECT + layouts.push(layout) - 1;
  }
}
