import { ExactNumber } from "../cell/parse-json.js";
import { toJson } from "../rejection/wording.js";
import type { QuarantineEntry } from "./entry.js";

/** Cells that a spreadsheet respells as it does the person's own. How they come back shows what it has done. */
export const PROBES = { _probe_number: "007", _probe_date: "1999-12-31" } as const;

/** The columns that follow the original ones in a quarantine that a person fixes in a spreadsheet. */
export const SHEET_COLUMNS: readonly string[] = ["_line", "_errors", "_entry", ...Object.keys(PROBES)];

/** Whether a name is read back as it was written. Any other column stays in `_entry` alone. */
const canBeHeader = (name: string): boolean => !/^$|^\s|\s$|[\0\p{Cs}]/u.test(name) && !SHEET_COLUMNS.includes(name);

/** A cell as a spreadsheet shows it. */
export function sheetText(cell: unknown): string {
  // JSON stores NaN and Infinity as null.
  if (cell == null || (typeof cell === "number" && !Number.isFinite(cell))) return "";
  return typeof cell === "object" && !(cell instanceof ExactNumber) ? String(toJson(cell)) : String(cell);
}

/** The original columns, for a quarantine whose first entry is this. There is always one, to hold a record's text. */
export function sheetHeaders({ _layout, _record = {}, _errors }: QuarantineEntry): string[] {
  const lacking = _errors.flatMap(({ column }) => (column && !/[.[+]/.test(column) ? [column] : []));
  const all = _layout.headers ?? [...new Set([...Object.keys(_record), ...lacking])];
  const headers = all.filter(canBeHeader);
  return headers.length > 0 ? headers : ["_raw"];
}

/** The keys under which a record has cells that slipped past its last column. */
export function overflowOf({ _record = {}, _layout: { headers } }: QuarantineEntry): string[] {
  const keys = Object.keys(_record);
  return headers && keys.length > headers.length ? keys.filter((key) => /^_column\d+$/.test(key)) : [];
}

/** Whether a record is shown as its text: it could not be split, or the sheet's columns are those of another file. */
export function isShownWhole(entry: QuarantineEntry, headers: readonly string[]): boolean {
  const { _record: record, _layout: layout, _errors: errors } = entry;
  if (!record) return true;
  const shown = new Set([...headers, ...SHEET_COLUMNS]);
  if (layout.headers) return !layout.headers.every((header) => shown.has(header));
  const isShown = (column: string): boolean => shown.has(column) || shown.has(column.split(/[.[]| \+ /)[0]);
  return !Object.keys(record).some(isShown) || errors.some(({ column }) => column && !isShown(column));
}

/** What the original columns hold. No text is out of sight: cells past the last column are shown in it. */
export function shownCells(entry: QuarantineEntry, headers: readonly string[]): string[] {
  if (isShownWhole(entry, headers)) return headers.map((_, column) => (column === 0 ? entry._raw : ""));
  const { _record: record = {}, _layout: layout } = entry;
  const text = (key: string): string => sheetText(Object.hasOwn(record, key) ? record[key] : null);
  const last = layout.headers?.at(-1);
  return headers.map((header) =>
    header === last ? [header, ...overflowOf(entry)].map(text).join(layout.dialect?.delimiter ?? ",") : text(header),
  );
}

/** An entry as text cells: the original columns, then those of `SHEET_COLUMNS`. Replay reads the whole entry. */
export function sheetRow(entry: QuarantineEntry, headers: readonly string[]): string[] {
  const reasons = entry._errors.map(({ column, message }) => (column ? `${column}: ${message}` : message)).join(" ");
  return [...shownCells(entry, headers), String(entry._line), reasons, String(toJson(entry)), ...Object.values(PROBES)];
}
