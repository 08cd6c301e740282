import { ExactNumber } from "@intake/core";
import { isErrorCell } from "@intake/core/cells";
import type { Cell } from "../grid/row.js";
import { unescapeText } from "./text.js";
import type { Workbook } from "./workbook.js";

/** Text that no field takes for a value. As text it is still an error after a stay in the quarantine. */
export const errorCell = (text: string): string => (isErrorCell(text) ? text : `#ERROR! (${text})`);

/** Whether a fraction is written with digits that a double does not have. Excel writes doubles, but other programs need not. */
function losesDigits(text: string, number: number): boolean {
  if (text.length <= 15 || !/^-?(?:0|[1-9]\d*)\.\d+$/.test(text)) return false;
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

function numberOf(text: string, style: number, workbook: Workbook): Cell {
  const number = Number(text);
  if (!Number.isFinite(number) || (number === 0 && text.trim() === "")) return text;
  const read = workbook.numberReaders[style]?.(number) ?? number;
  // Other programs than Excel write ids with more digits than a double holds.
  if (text.length > 15 && /^-?\d+$/.test(text)) return Number.isSafeInteger(number) ? read : text;
  if (read !== number) return read;
  // Only Intake is known to mean the last zero of 12.50. Others write 5.0 for 5.
  const keepsPlaces = workbook.ours && text.endsWith("0") && text.includes(".") && !text.includes("e");
  return keepsPlaces || losesDigits(text, number) ? new ExactNumber(text) : number;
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
