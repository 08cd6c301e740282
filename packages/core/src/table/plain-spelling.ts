import { hasOption } from "../cell/options.js";
import type { BoundColumn } from "./binding.js";

/** The spelling that the kernel reads from the bytes in a column. A cell in any other goes to the column's decoder. */
export type PlainSpelling = "text" | "integer" | "number" | "decimal" | "word" | "day" | "moment" | "none";

const MOST_WORDS = 12;

/** The values of a boolean or of a small enum, each of which is spelt as `String` gives it. */
export function wordsOf({ field }: BoundColumn): unknown[] {
  if (field.kind === "boolean") return [false, true];
  const values = field.values ?? [];
  const plain = values.every(
    (value) => typeof value === "string" && value === value.trim() && /^[^'=\\].{0,39}$/.test(value),
  );
  return plain && values.length <= MOST_WORDS ? values : [];
}

/** Whether an option stands between even the plainest cell and its value. */
export function isIndirect({ field, options, how, parts, scoped }: BoundColumn): boolean {
  const meddles: Parameters<typeof hasOption>[0] = ({ plain }, value) =>
    value && !(typeof plain === "function" ? plain(value, field) : plain);
  // An answer, or the file itself, may have set one too.
  return !!(parts || scoped) || hasOption(meddles, { ...options, ...how });
}

export function plainSpellingOf(column: BoundColumn): PlainSpelling {
  const { kind } = column.field;
  if (isIndirect(column)) return "none";
  if (kind === "datetime") return column.field.precision === -1 ? "none" : "moment";
  if (kind === "integer" || kind === "number" || kind === "decimal") return kind;
  if (kind === "boolean" || kind === "enum") return wordsOf(column).length > 0 ? "word" : "none";
  return kind === "string" ? "text" : kind === "date" ? "day" : "none";
}
