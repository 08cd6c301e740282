import type { CellType } from "../cell-type.js";
import { type Decoder, type Decoding, Failure } from "../decoding.js";
import { exactNumber } from "../number.js";
import { ExactNumber } from "../parse-json.js";

const NOT_TEXT = new Failure("invalid_type", "is not text.");

export function textDecoder(_: unknown, { typed }: Decoding): Decoder {
  return (cell) => {
    if (typeof cell === "string") return cell;
    if (cell instanceof ExactNumber && (!typed || exactNumber(cell.text) === undefined)) return cell.text;
    if (cell instanceof ExactNumber) return Number.isSafeInteger(cell.valueOf()) ? String(cell.valueOf()) : NOT_TEXT;
    if (typeof cell === "bigint" || Number.isSafeInteger(cell)) return String(cell);
    // JSON's 1.10 has already lost its spelling. A workbook's number has none to lose.
    return !typed && (typeof cell === "number" || typeof cell === "boolean") ? String(cell) : NOT_TEXT;
  };
}

export const textType: CellType = {
  family: "text",
  decoder: textDecoder,
};
