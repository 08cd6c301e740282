import { readNumber } from "@intake/core/cells";
import { clockFromSerial, type Epoch, isoFromSerial } from "./serial.js";

/** Gives the value that a number stands for under a format. */
export type NumberReader = (value: number) => string | number;

/** The built-in formats that are dates or times, with those of East Asian and Thai Excel. Only their kind matters. */
const BUILT_IN: [code: string, ids: number[]][] = [
  ["yyyy-mm-dd", [14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58, 71, 72, 73, 74, 77, 81]],
  ["hh:mm", [18, 19, 20, 21, 32, 33, 45, 47, 75, 76, 78, 80]],
  // A date in Japan, and a time in China: the value tells.
  ["yyyy hh", [34, 35, 55, 56]],
  ["[h]:mm", [46, 79]],
];

const builtInFormat = (id: number): string | undefined => BUILT_IN.find(([, ids]) => ids.includes(id))?.[0];

/** Quoted text, an escaped character, a spacer or filler, a bracket, or any one character. */
const TOKEN = /"[^"]*"?|[\\_*].?|\[[^\]]*\]?|general|./gis;
const literalOf = (token: string): string => (/^[_*[]/.test(token) ? "" : token.replace(/^["\\]|"$/g, ""));

const CONDITION = /^\[(<?>?)(=?)(-?[\d.]+)\]$/;

/** Whether text would be read as a number other than this one, as `-15` is for 15 under `"-"00`. */
function readsAsAnother(text: string, value: number): boolean {
  const reading = readNumber(text.trim());
  const literals = reading ? [reading["."], reading[","]] : [];
  return !!reading?.side || literals.some((it) => it !== undefined && Number(it) !== value);
}

/** A section such as `00000` or `000\-00\-0000` shows a code, whose zeros are part of it. */
function paddedReader(tokens: readonly string[]): NumberReader | undefined {
  const zeros = tokens.filter((token) => token === "0").length;
  // `[$-409]` only names a language, where `[$€-407]` makes an amount.
  if (zeros < 2 || tokens.some((token) => /^(?:[#?.,%/@e]$|\[\$[^-])/i.test(token))) return undefined;
  const shown = tokens.map((token) => (token === "0" ? undefined : literalOf(token)));
  const bare = shown.every((literal) => !literal);
  return (value) => {
    if (!Number.isSafeInteger(value) || value < 0) return value;
    const digits = String(value).padStart(zeros, "0");
    if (bare) return digits;
    // The first place takes all digits that have none of their own.
    const places = [digits.slice(0, digits.length - zeros + 1), ...digits.slice(digits.length - zeros + 1)];
    const text = shown.map((literal) => literal ?? places.shift()).join("");
    return readsAsAnother(text, value) ? value : text;
  };
}

const conditionOf = (tokens: readonly string[]): string[] =>
  tokens.map((token) => CONDITION.exec(token)).find(Boolean) ?? [];

/** The reader of the first section whose condition holds, as in `[<=99999]00000;00000\-0000`. */
function sectionReader(
  [tokens, ...later]: readonly string[][],
  readerOf: (tokens: string[]) => NumberReader | undefined,
): NumberReader | undefined {
  const read = readerOf(tokens);
  const [condition, sign, orEqual, bound] = conditionOf(tokens);
  if (!condition) return read;
  const otherwise = sectionReader(later.length > 0 ? later : [[]], readerOf);
  const holds = (gap: number): boolean => (gap === 0 ? !!orEqual : sign.includes(gap < 0 ? "<" : ">"));
  return (value) => (holds(value - Number(bound)) ? read : otherwise)?.(value) ?? value;
}

/** A format has up to three sections for numbers. */
function sectionsOf(code: string): string[][] {
  const sections: string[][] = [[]];
  for (const token of code.match(TOKEN) ?? []) {
    if (token === ";") sections.push([]);
    else sections[sections.length - 1].push(token);
  }
  return sections.slice(0, 3);
}

const symbolsOf = (tokens: readonly string[]): string => tokens.filter((token) => token.length === 1).join("");
const isElapsed = (token: string): boolean => /^\[(?:h+|m+|s+)\]$/i.test(token);

const showsNumber = (tokens: readonly string[]): boolean =>
  /[#?0]/.test(symbolsOf(tokens).replace(/s[.,]0+/i, "s")) || tokens.some((token) => /^general$/i.test(token));

/** A unit that is written with no quotes, as in `0.0 m`, makes no date. */
const showsMoment = (tokens: readonly string[]): boolean =>
  tokens.some(isElapsed) || (/[ydmhs]/i.test(symbolsOf(tokens)) && !showsNumber(tokens));

function momentReader(tokens: readonly string[], epoch: Epoch): NumberReader {
  if (tokens.some(isElapsed)) return clockFromSerial;
  const symbols = symbolsOf(tokens);
  const hasClock = /[hs]/i.test(symbols);
  const hasDay = /[yd]/i.test(symbols) || !hasClock;
  // What the format hides, a time of day or a date, is kept.
  return (value) => {
    const isTime = hasClock && value >= 0 && (hasDay ? value < 1 && epoch === 1900 : value <= 1);
    return isTime ? clockFromSerial(value) : (isoFromSerial(value, epoch) ?? value);
  };
}

/** How to read the numbers that have a format. Undefined where they are just numbers, as with money and percentages. */
export function numberReader(code: string, epoch: Epoch): NumberReader | undefined {
  const sections = sectionsOf(code);
  const moments = (conditionOf(sections[0])[0] ? sections : sections.slice(0, 1)).filter(showsMoment);
  const moment = moments.length > 0 ? momentReader(moments.flat(), epoch) : undefined;
  // A section that only blanks some times or marks one, as the first of `[=0]"-";h:mm` does, leaves them times.
  const isNumber = (tokens: string[]): boolean =>
    showsNumber(tokens) && !showsMoment(tokens) && conditionOf(tokens)[1] !== "";
  return sectionReader(sections, (tokens) => (moment && !isNumber(tokens) ? moment : paddedReader(tokens)));
}

/** The readers of a workbook's styles, given each one's format by its id, and the codes that the workbook defines. */
export function styleReaders(ids: readonly number[], codes: ReadonlyMap<number, string>, epoch: Epoch) {
  const readerOf = (id: number) => numberReader(codes.get(id) ?? builtInFormat(id) ?? "", epoch);
  const readers = new Map([...new Set(ids)].map((id) => [id, readerOf(id)]));
  return ids.map((id) => readers.get(id));
}
