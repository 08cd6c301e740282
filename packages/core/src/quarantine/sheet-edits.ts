import { readDate } from "../cell/date.js";
import { parseJson } from "../cell/parse-json.js";
import type { Problem } from "../rejection/rejection.js";
import type { RawRecord } from "../source/source.js";
import type { QuarantineEntry } from "./entry.js";
import { isMangled, isRespelled, savedOrder } from "./respelling.js";
import { isShownWhole, overflowOf, PROBES, SHEET_COLUMNS, shownCells } from "./sheet.js";

/** One row of a sheet, as text by header. */
export type SheetRow = Record<string, string>;

/** An entry with a person's edits in it. */
export interface Edited {
  entry: QuarantineEntry;
  /** An edit that has two meanings. The record stays in quarantine. */
  doubt?: Problem;
  /** The columns that changed though no error named them. */
  unasked?: string[];
}

/** Editors change line ends, and no file can hold half of a surrogate pair. */
const asSaved = (text: string): string => text.replace(/\r\n?/g, "\n").replace(/\p{Cs}/gu, "\ufffd");

function isEdit(before: string, after: string, blamed: boolean, row: SheetRow): boolean {
  if (asSaved(before) === asSaved(after)) return false;
  if (!blamed) return !isRespelled(before, after);
  // Another spelling may be the very fix. But lost digits are none, if the file has been through a spreadsheet.
  return (row._probe_number ?? PROBES._probe_number) === PROBES._probe_number || !isMangled(before, after);
}

/**
 * A spreadsheet saves a date in its own order, whichever way it was typed, so the date is put into ISO form. Undefined
 * where the file has another order, in which the person may as well have meant it.
 */
function unambiguous(entry: QuarantineEntry, column: string, before: string, text: string, row: SheetRow) {
  const order = savedOrder(row._probe_date ?? "");
  const reading = readDate(text);
  const day = order && reading?.[order];
  if (!day) return text;
  const fileOrder = entry._layout.spellings?.[column]?.dateOrder;
  const twoWay = reading.dmy && reading.mdy && reading.dmy !== reading.mdy;
  const mayDiffer = fileOrder ? fileOrder !== order : !!readDate(before)?.separator && reading.separator !== ".";
  if (twoWay && mayDiffer) return undefined;
  return reading.clock ? `${day}T${reading.clock.time}${reading.clock.offset ?? ""}` : day;
}

function twoMeanings(column: string): Problem {
  const message =
    "The spreadsheet saved this date in its own order, which may not be the file's. " +
    "Format the cell as text, and type the date as YYYY-MM-DD.";
  return { code: "ambiguous_date", column, message };
}

/** In JSON, a cell that held text still does. Any other is read as JSON if it can be. */
function typedValue(before: unknown, text: string): unknown {
  if (text === "") return null;
  if (typeof before === "string") return text;
  try {
    return parseJson(/^(?:TRUE|FALSE)$/.test(text) ? text.toLowerCase() : text);
  } catch {
    return text;
  }
}

/** Lays the cells of a sheet's row over the entry that the row was made from. */
export function applyEdits(entry: QuarantineEntry, row: SheetRow): Edited {
  const headers = Object.keys(row).filter((header) => !SHEET_COLUMNS.includes(header));
  const cells = shownCells(entry, headers);
  const shown = new Map(headers.map((header, i) => [header, cells[i]]));
  const blamed = new Set(entry._errors.map(({ column }) => column));
  const edited = headers.filter((header, i) => isEdit(cells[i], row[header], blamed.has(header), row));
  if (edited.length === 0) return { entry };

  const whole = isShownWhole(entry, headers);
  if (whole && headers.slice(1).every((header) => row[header] === "")) {
    return { entry: { ...entry, _raw: row[headers[0]] } };
  }
  const record = new Map(Object.entries(entry._record ?? {}));
  for (const key of overflowOf(entry)) record.delete(key);
  // Text that was shown in one cell, a whole record or its overflow, now counts as the person left it.
  const merged = whole ? headers[0] : overflowOf(entry).length > 0 ? entry._layout.headers?.at(-1) : undefined;
  for (const column of merged !== undefined && shown.has(merged) ? [merged, ...edited] : edited) {
    const text = unambiguous(entry, column, shown.get(column) ?? "", row[column], row);
    if (text === undefined) return { entry, doubt: twoMeanings(column) };
    record.set(column, entry._layout.typed ? typedValue(record.get(column), text) : text);
  }
  const _record: RawRecord = Object.fromEntries(record);
  const asked = (column: string): boolean => [...blamed].some((it) => it === undefined || it.includes(column));
  return { entry: { ...entry, _record }, unasked: edited.filter((column) => !asked(column)) };
}
