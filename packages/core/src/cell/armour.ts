import { readNumber } from "./number.js";

/** A cell without what kept a spreadsheet from changing it. */
export interface Unarmoured {
  text: string;
  /** Nothing else explains the wrapping: it is `="…"`, or a spreadsheet would change the number behind the apostrophe. */
  plain: boolean;
}

/** A leading zero or sign, or so many digits that they would be rounded. Two digits alone are a year, as in `'07`. */
const NEEDS_ARMOUR = /^(?:0\d{2}[\d -]*|[-+][\d ().,-]*\d|\d{12,})$/;

/** Takes off `="…"` or a leading apostrophe. Undefined where a cell has neither, or the apostrophe is its text's. */
export function unarmour(cell: string): Unarmoured | undefined {
  if (cell[0] === "=") {
    const quoted = /^="((?:[^"]|"")*)"$/.exec(cell);
    return quoted ? { text: quoted[1].replaceAll('""', '"'), plain: true } : undefined;
  }
  if (cell[0] !== "'" || /^'\d0'?s\b|.'$/.test(cell)) return undefined;
  const text = cell.slice(1);
  return { text, plain: NEEDS_ARMOUR.test(text) || (text[0] === "-" && !!readNumber(text)) };
}
