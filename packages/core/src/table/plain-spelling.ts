import { hasOption } from "../cell/options.js";
import type { BoundColumn } from "./binding.js";

/**
 * The spelling that the kernel reads from the bytes in a column. A cell in any other goes to the column's decoder.
 * Where cells are `known`, the decoder is asked once for each that differs. A `day` is known, unless it is an ISO one.
 */
export type PlainSpelling = "text" | "integer" | "number" | "decimal" | "known" | "day" | "moment" | "none";

/** The types whose columns repeat a few cells. */
const REPEATING = ["boolean", "enum", "date", "time"];

/** Whether an option stands between even the plainest cell and its value. */
export function isIndirect({ field, options, how, parts, scoped }: BoundColumn): boolean {
  const meddles: Parameters<typeof hasOption>[0] = ({ plain }, value) =>
    value && !(typeof plain === "function" ? plain(value, field) : plain);
  // An answer, or the file itself, may have set one too.
  return !!(parts || scoped) || hasOption(meddles, { ...options, ...how });
}

export function plainSpellingOf(column: BoundColumn): PlainSpelling {
  const { field, read, options } = column;
  const { kind } = field;
  const direct = !isIndirect(column);
  if (REPEATING.includes(kind) && !read && !options?.unitOf) return direct && kind === "date" ? "day" : "known";
  if (!direct) return "none";
  if (kind === "datetime") return field.precision === -1 ? "none" : "moment";
  if (kind === "integer" || kind === "number" || kind === "decimal") return kind;
  return kind === "string" ? "text" : "none";
}
