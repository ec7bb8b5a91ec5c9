/** What one quick pass over JSON text finds out, before any of it is built in memory. */
export interface Survey {
  readonly depth: number;
  /** How many object members are written, duplicates included. */
  readonly members: number;
  /** The memory that the values will take, in 8-byte cells: 8 for an object or list, a text by its length, else 1. */
  readonly weight: number;
  /** Whether some number may be outside the canonical grammar. */
  readonly hasOddNumber: boolean;
}

const [quote, backslash, colon, comma, minus, dot, zero, nine] = [0x22, 0x5c, 0x3a, 0x2c, 0x2d, 0x2e, 0x30, 0x39];
const [openList, closeList, openObject, closeObject, upperE, lowerE] = [0x5b, 0x5d, 0x7b, 0x7d, 0x45, 0x65];
const alwaysSafeDigits = 15;

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === backslash) before--;
    if ((end - before) % 2 === 1) return end;
  }
  return text.length;
}

/** Exact for well-formed JSON. For other text the figures mean little, and the parse that follows fails. */
export function survey(text: string): Survey {
  let [level, depth, members, weight, digits, hasOddNumber] = [0, 0, 0, 1, 0, false];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= zero && code <= nine) {
      if (++digits > alwaysSafeDigits) hasOddNumber = true;
      continue;
    }
    if (code === comma) weight++;
    else if (code === colon) members++;
    else if (code === quote) {
      const end = endOfString(text, at);
      weight += 3 + ((end - at) >> 2);
      at = end;
    } else if (code === openList || code === openObject) {
      if (++level > depth) depth = level;
      weight += 8;
    } else if (code === closeList || code === closeObject) level--;
    else if (code === minus && text.charCodeAt(at + 1) === zero) hasOddNumber = true;
    else if (digits > 0 && (code === dot || code === lowerE || code === upperE)) hasOddNumber = true;
    digits = 0;
  }
  return { depth, members, weight, hasOddNumber };
}
