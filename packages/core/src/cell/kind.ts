import { readDate } from "./date.js";
import { readNumber } from "./number.js";
import { readTime } from "./time.js";
import { isNullMarker, readBoolean } from "./words.js";

/** What a cell looks like, with no Table to say what it is. It is enough to tell a header or a footer from data. */
export type CellKind = "empty" | "number" | "date" | "boolean" | "address" | "text";

const ADDRESS = /^(?:https?:\/\/\S+|[^\s@,;|]+@[^\s@,;|]+\.[a-z]+)$/i;

export function kindOfCell(untrimmed: string): CellKind {
  const cell = untrimmed.trim();
  if (cell === "" || isNullMarker(cell)) return "empty";
  if (/\d/.test(cell)) {
    if (readNumber(cell)) return "number";
    if (readDate(cell) || readTime(cell)) return "date";
  }
  if (readBoolean(cell) !== undefined) return "boolean";
  return cell.length < 2000 && ADDRESS.test(cell) ? "address" : "text";
}
