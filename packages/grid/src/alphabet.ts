/** The characters that a grid's cells may hold. */
export class Alphabet {
  /** Matches a character that is neither in the alphabet nor a line end. */
  readonly stray: RegExp;
  readonly description: string;
  /** 1 at `first << 8 | second` where both codes are in the alphabet. */
  readonly #pairs = new Uint8Array(1 << 16);

  constructor(characters: string | undefined) {
    if (characters !== undefined && !isLatin1(characters)) {
      throw new RangeError(`a cell holds one Latin-1 character, so not all of ${characters} can be allowed`);
    }
    this.stray = new RegExp(`[^\\n${characters?.replace(/[\\\]^-]/g, "\\$&") ?? " -~\\xa0-\\xff"}]`);
    this.description =
      characters === undefined ? "a printable Latin-1 character" : `one of ${[...characters].join(" ")}`;

    const single = Uint8Array.from({ length: 256 }, (_, code) => (this.stray.test(String.fromCharCode(code)) ? 0 : 1));
    for (let first = 0; first < 256; first++) if (single[first] === 1) this.#pairs.set(single, first << 8);
  }

  /** Looks up two characters at a time, which is three times as fast as `stray`. `codes` must start on a word. */
  covers(codes: Uint8Array): boolean {
    const pairs = this.#pairs;
    const words = new Int32Array(codes.buffer, codes.byteOffset, codes.length >> 2);
    let covered = 1;
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      covered &= pairs[word & 0xffff] & pairs[word >>> 16];
    }
    for (let index = words.length << 2; index < codes.length; index++) covered &= pairs[codes[index] * 0x101];
    return covered === 1;
  }
}

let latest: { characters: string | undefined; alphabet: Alphabet } | undefined;

/** A puzzle always asks for the same alphabet, so the last one is kept, as a compiled regular expression would be. */
export function alphabetOf(characters: string | undefined): Alphabet {
  if (latest === undefined || latest.characters !== characters) {
    latest = { characters, alphabet: new Alphabet(characters) };
  }
  return latest.alphabet;
}

/** Costs nothing on the usual text, which the engine already stores as bytes. */
export function isLatin1(text: string): boolean {
  return !/[\u0100-\uffff]/.test(text);
}

export function codeOf(character: string): number {
  const code = character.charCodeAt(0);
  if (character.length !== 1 || code > 0xff) {
    throw new RangeError(`a cell holds one Latin-1 character, not ${JSON.stringify(character)}`);
  }
  return code;
}

/** 1 at the code of each of the characters, and 0 at every other. */
export function codeTable(characters: string): Uint8Array {
  const table = new Uint8Array(256);
  for (const character of characters) table[codeOf(character)] = 1;
  return table;
}
