import { ExactNumber } from "@intake/core";
import type { NumberReader } from "./number-format.js";
import type { Cell } from "./row.js";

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

/** What a number that is stored as text stands for under its format. With `ours`, Intake wrote it. */
export function numberCell(text: string, reader: NumberReader | undefined, ours = false): Cell {
  const number = Number(text);
  if (!Number.isFinite(number) || (number === 0 && text.trim() === "")) return text;
  const read = reader?.(number) ?? number;
  // Other programs than Excel write ids with more digits than a double holds.
  if (text.length > 15 && /^-?\d+$/.test(text)) return Number.isSafeInteger(number) ? read : text;
  if (read !== number) return read;
  // Only Intake is known to mean the last zero of 12.50. Others write 5.0 for 5.
  const keepsPlaces = ours && text.endsWith("0") && text.includes(".") && !text.includes("e");
  return keepsPlaces || losesDigits(text, number) ? new ExactNumber(text) : number;
}
