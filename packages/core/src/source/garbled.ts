/** The bytes from 0x80 to 0x9F as windows-1252 reads them. The rest are as in Unicode. */
const WINDOWS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/**
 * A pattern for UTF-8 that was read in an encoding whose characters for the bytes from 0x80 on are `upper`. Undefined for
 * an encoding in which such bytes may well be words.
 */
export function garbledPattern(
  upper = WINDOWS + String.fromCharCode(...Array.from({ length: 96 }, (_, i) => 0xa0 + i)),
): RegExp | undefined {
  if (upper.length !== 128 || upper.slice(0x20, 0x40).replace(/\P{L}/gu, "").length > 20) return undefined;
  const bytes = (from: number, to = from): string => `[${upper.slice(from - 128, to - 127)}]`;
  const [next, two, three] = [bytes(0x80, 0xbf), bytes(0xc2, 0xdf), bytes(0xe0, 0xef)];
  const signs = [`(?:${two}${next}){3}`, `^${bytes(0xef)}${bytes(0xbb)}${bytes(0xbf)}`];
  if (upper[0xc2 - 128] === "Â") signs.push(`(?<=\\p{Ll})${bytes(0xc3, 0xc5)}${next}`);
  if (upper[0xc3 - 128] === "Ã") {
    // A capital before a closing mark is the end of an ordinary word, as in „IRMÃ“.
    const closes = "[\\xa0’”“»«…›‹®™–—]";
    signs.push(
      `Â${bytes(0xa0, 0xbf)}|Ã(?!${closes})${next}|(?<!\\p{L})Ã${next}|Ã${next}(?=\\p{L})(?<!\\xa0)`,
      `${bytes(0xc4, 0xc5)}${next}(?=\\p{Ll}{2})|(?:${two}${next}){2}`,
      `${three}(?!${closes}{2})${next}{2}|â${next}{2}|ð${next}{3}`,
    );
  }
  return new RegExp(`(?=${bytes(0xc2, 0xf0)}${next})(?:${signs.join("|")})`, "u");
}
