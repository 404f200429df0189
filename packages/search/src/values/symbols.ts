import { HashIndex } from "../storage/hash-index.ts";
import type { Layout } from "./layouts.ts";
import { ATOM, OBJECT, UNKNOWN } from "./words.ts";

const CONSTANTS = [undefined, null, false, true];
/** So few atoms are compared one by one faster than they are hashed. */
const FEW_ATOMS = 8;

/** A symbol table: the atoms and layouts of one table of values, each with its header word. */
export class Symbols {
  /** During a look-up, what is new gets no number, so that asking takes no memory. */
  isAdding = true;
  readonly layouts: Layout[] = [];
  readonly #atoms: (string | bigint)[] = [];
  /** The characters of all the atoms. */
  textLength = 0;
  #atomIndex: HashIndex | undefined;
  #layoutIndex: Map<string, number> | undefined;

  atomOf(word: number): unknown {
    const number = word - ATOM;
    return number < CONSTANTS.length ? CONSTANTS[number] : this.#atoms[number - CONSTANTS.length];
  }

  wordOfConstant(constant: boolean | null | undefined): number {
    return ATOM + (constant === false ? 2 : constant === true ? 3 : constant === null ? 1 : 0);
  }

  wordOfAtom(atom: string | bigint): number {
    const atoms = this.#atoms;
    if (atoms.length <= FEW_ATOMS) {
      for (let number = 0; number < atoms.length; number++) {
        if (atoms[number] === atom) return ATOM + CONSTANTS.length + number;
      }
    }
    return this.#lookUpAtom(atom);
  }

  #lookUpAtom(atom: string | bigint): number {
    const known = this.#atomIndex?.get(atom);
    if (known !== undefined) return ATOM + CONSTANTS.length + known;
    if (!this.isAdding) return UNKNOWN;
    const atoms = this.#atoms;
    const number = atoms.push(atom) - 1;
    this.textLength += typeof atom === "string" ? atom.length : 0;
    if (number === FEW_ATOMS) {
      this.#atomIndex = new HashIndex();
      for (const [earlier, each] of atoms.entries()) this.#atomIndex.set(each, earlier);
    } else this.#atomIndex?.set(atom, number);
    return ATOM + CONSTANTS.length + number;
  }

  /** The header of objects with these names, in any order. */
  wordOfLayout(layout: Layout): number {
    const { layouts } = this;
    if (layouts.length > 0) this.#layoutIndex ??= new Map([[layouts[0].signature, 0]]);
    const known = this.#layoutIndex?.get(layout.signature);
    if (known !== undefined) return OBJECT + known;
    if (!this.isAdding) return UNKNOWN;
    this.#layoutIndex?.set(layout.signature, layouts.length);
    return OBJECT + layouts.push(layout) - 1;
  }
}
