/** The characters that a grid's cells may hold. */
interface Alphabet {
  characters: string | undefined;
  /** Matches a character that is neither in the alphabet nor a line end. */
  stray: RegExp;
  description: string;
}

// A puzzle always asks for the same alphabet, so the last one is kept, as a compiled regular expression would be.
let latest: Alphabet | undefined;

/** 1 at `first << 8 | second` where both codes are in the latest alphabet. A constant array needs no bounds checks. */
const PAIRS = new Uint8Array(1 << 16);

export function alphabetOf(characters: string | undefined): Alphabet {
  if (latest !== undefined && latest.characters === characters) return latest;
  if (characters !== undefined && !isLatin1(characters)) {
    throw new RangeError(`a cell holds one Latin-1 character, so not all of ${characters} can be allowed`);
  }
  const stray = new RegExp(`[^\\n${characters?.replace(/[\\\]^-]/g, "\\$&") ?? " -~\\xa0-\\xff"}]`);
  const description =
    characters === undefined ? "a printable Latin-1 character" : `one of ${[...characters].join(" ")}`;

  const single = Uint8Array.from({ length: 256 }, (_, code) => (stray.test(String.fromCharCode(code)) ? 0 : 1));
  if (latest !== undefined) PAIRS.fill(0);
  for (let first = 0; first < 256; first++) if (single[first] === 1) PAIRS.set(single, first << 8);
  latest = { characters, stray, description };
  return latest;
}

/** Looks up two characters at a time and 16 to a turn, several times as fast as `stray`. `codes` starts on a word. */
export function holdsOnly(codes: Uint8Array, characters: string | undefined): boolean {
  alphabetOf(characters);
  const words = new Int32Array(codes.buffer, codes.byteOffset, (codes.length >> 4) << 2);
  let covered = 1;
  for (let index = 0; index < words.length; index += 4) {
    const a = words[index];
    const b = words[index + 1];
    const c = words[index + 2];
    const d = words[index + 3];
    covered &= PAIRS[a & 0xffff] & PAIRS[a >>> 16] & PAIRS[b & 0xffff] & PAIRS[b >>> 16];
    covered &= PAIRS[c & 0xffff] & PAIRS[c >>> 16] & PAIRS[d & 0xffff] & PAIRS[d >>> 16];
  }
  for (let index = words.length << 2; index < codes.length; index++) covered &= PAIRS[codes[index] * 0x101];
  return covered === 1;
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
