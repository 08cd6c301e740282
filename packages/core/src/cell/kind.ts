import { readDate } from "./date.js";
import type { Family } from "./field.js";
import { readNumber } from "./number.js";
import { readTime } from "./time.js";
import { isNullMarker, readBoolean } from "./words.js";

/** The family that a cell looks like, with no Table to say what it is. It is enough to tell a header or a footer from data. */
export type CellKind = Family | "empty";

const ADDRESS = /^(?:https?:\/\/\S+|[^\s@,;|]+@[^\s@,;|]+\.[a-z]+)$/i;

/** The first family that fits counts, so `20250314` is a number. */
export function kindOfCell(untrimmed: string): CellKind {
  const cell = untrimmed.trim();
  if (cell === "" || isNullMarker(cell)) return "empty";
  if (readNumber(cell)) return "number";
  if (readDate(cell) || readTime(cell)) return "date";
  if (readBoolean(cell) !== undefined) return "boolean";
  return cell.length < 2000 && ADDRESS.test(cell) ? "address" : "text";
}
