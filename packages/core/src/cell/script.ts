// Cells are matched in one plain form, whatever script, width, case or accents they were written with.

const NOT_ASCII = /[^\0-~]/;
const OTHER_SCRIPT = /[\u061c-\u1819\u200e\u200f\u3000\uff01-\uff5e]/;
/** The zero of each script's digits, from Arabic to Mongolian. It is a list so that a runtime's Unicode version changes nothing. */
const ZEROS = [
  0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50, 0xed0, 0xf20, 0x1040, 0x17e0,
  0x1810,
];
/** Arabic's percent, decimal and thousands signs, the ideographic space, and the marks that only set a direction. */
const SIGNS: Record<string, string> = {
  "\u066a": "%",
  "\u066b": ".",
  "\u066c": "'",
  "\u3000": " ",
  "\u061c": "",
  "\u200e": "",
  "\u200f": "",
};
const FULL_WIDTH = 0xfee0;

function asciiOf(char: string): string {
  const code = char.charCodeAt(0);
  // The full-width dollar is a currency sign, and those stay as written.
  if (code > 0xff00 && code < 0xff5f && char !== "＄") return String.fromCharCode(code - FULL_WIDTH);
  const zero = ZEROS.find((first) => code >= first && code < first + 10);
  return zero ? String(code - zero) : (SIGNS[char] ?? char);
}

/** The cell with the digits and signs of other scripts as ASCII. */
export const asciiDigits = (cell: string): string => (OTHER_SCRIPT.test(cell) ? [...cell].map(asciiOf).join("") : cell);

/** Whether a cell has a digit of any script. */
export const hasDigit = (cell: string): boolean => /\d/.test(cell) || /\d/.test(asciiDigits(cell));

/** In lower case and without accents, so that `FÉVRIER` and `fevrier` are one word. */
export function foldWord(word: string): string {
  if (!NOT_ASCII.test(word)) return word.toLowerCase();
  const bare = word.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  return bare.normalize().toLowerCase().replaceAll("ı", "i").replaceAll("ł", "l");
}
