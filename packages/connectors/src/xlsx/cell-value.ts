import { plainDecimal, readNumber } from "@intake/core/cells";
import { unescapeText } from "./text.js";
import type { Workbook } from "./workbook.js";

/** Dates, times, padded codes and errors are text. */
export type Cell = string | number | boolean;

const STANDARD_ERROR = /^#(?:N\/A|NAME\?|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!)$/;

/** Text that no field takes for a value. As text it is still an error after a stay in the quarantine. */
export const errorCell = (text: string): string => (STANDARD_ERROR.test(text) ? text : `#ERROR! (${text})`);

/** Whether a number is written with digits that a double does not have. Excel writes doubles, but other programs need not. */
function losesDigits(text: string, number: number): boolean {
  if (text.length <= 15 || !/^-?\d+(?:\.\d+)?$/.test(text)) return false;
  if (!text.includes(".")) return !Number.isSafeInteger(number);
  const digits = text.replace(/^[-0.]+|\./g, "").replace(/0+$/, "");
  if (digits.length <= 15 || text === String(number)) return false;
  // A double that is printed to any length is still that double.
  return (
    digits.length > 100 ||
    !Math.abs(number)
      .toExponential(digits.length - 1)
      .replace(".", "")
      .startsWith(digits)
  );
}

/** A decimal such as `12.50`, whose last zero a number would lose. `1.500` gets an exponent, or it could be 1,500. */
function keptPlaces(text: string): string {
  const plain = plainDecimal(text);
  const [, sign, whole, fraction] = /^(-?)(\d+)\.(\d+)$/.exec(plain) ?? [];
  return readNumber(plain)?.[","] === undefined ? plain : `${sign}0.${whole}${fraction}e${whole.length}`;
}

function numberOf(text: string, style: number, workbook: Workbook): Cell {
  const number = Number(text);
  if (!Number.isFinite(number) || (number === 0 && text.trim() === "")) return text;
  const read = workbook.numberReaders[style]?.(number) ?? number;
  const isWhole = Number.isInteger(number) && !text.includes(".");
  if ((isWhole || read === number) && losesDigits(text, number)) return text;
  return workbook.ours && text.endsWith("0") && /^-?\d+\.\d+$/.test(text) ? keptPlaces(text) : read;
}

/** What a cell of some type and style holds, given the text of its value. Undefined for a shared text that is missing. */
export function cellValue(text: string, type: string | undefined, style: number, workbook: Workbook): Cell | undefined {
  switch (type) {
    case undefined:
      return numberOf(text, style, workbook);
    case "s":
      return workbook.strings[Number(text)];
    case "inlineStr":
      return text;
    case "str":
      return unescapeText(text);
    case "e":
      return errorCell(text);
    case "b":
      return /1|true/i.test(text);
    case "d":
      return text.replace(/T00:00:00(?:\.0+)?$/, "");
    default:
      return numberOf(text, style, workbook);
  }
}
