/** Matches a character that is neither a line end nor `allowed`, which by default is any printable Latin-1 character. */
export function strayPattern(allowed: string | undefined): RegExp {
  if (allowed !== undefined && /[\u0100-\uffff]/.test(allowed)) {
    throw new RangeError(`a cell holds one Latin-1 character, so not all of ${allowed} can be allowed`);
  }
  return new RegExp(`[^\\n${allowed?.replace(/[\\\]^-]/g, "\\$&") ?? " -~\\xa0-\\xff"}]`);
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
