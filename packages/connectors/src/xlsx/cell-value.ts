import { numberCell } from "../grid/number-cell.js";
import { type Cell, errorCell } from "../grid/row.js";
import { unescapeText } from "./text.js";
import type { XlsxBook } from "./workbook.js";

/** What a cell of some type and style holds, given the text of its value. Undefined for a shared text that is missing. */
export function cellValue(text: string, type: string | undefined, style: number, workbook: XlsxBook): Cell | undefined {
  switch (type) {
    case undefined:
      return numberCell(text, workbook.numberReaders[style], workbook.ours);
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
      return numberCell(text, workbook.numberReaders[style], workbook.ours);
  }
}
