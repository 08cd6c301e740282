import { isPlainObject, parseJson } from "../cell/parse-json.js";
import { toJson } from "../rejection/wording.js";
import type { RawRecord } from "../source/source.js";
import type { QuarantineEntry } from "./entry.js";

/** The columns that follow the original ones in a quarantine that a person fixes in a spreadsheet. */
export const SHEET_COLUMNS = ["_line", "_errors", "_entry"] as const;

/** A cell as a spreadsheet shows it. */
export function sheetText(cell: unknown): string {
  return cell == null ? "" : typeof cell === "object" ? String(toJson(cell)) : String(cell);
}

/** The original columns, for a quarantine whose first entry is this. */
export function sheetHeaders(entry: QuarantineEntry): string[] {
  const headers = entry._layout.headers ?? Object.keys(entry._record ?? {});
  return headers.filter((header) => !(SHEET_COLUMNS as readonly string[]).includes(header));
}

/** A record that could not be split has its text in the first column, for the person to spread over the others. */
function shownCells({ _record, _raw }: QuarantineEntry, headers: readonly string[]): string[] {
  if (!_record) return headers.map((_, column) => (column === 0 ? _raw : ""));
  return headers.map((header) => sheetText(Object.hasOwn(_record, header) ? _record[header] : null));
}

/** An entry as text cells: the original columns, its line, its reasons, and the whole entry, which replay reads. */
export function sheetRow(entry: QuarantineEntry, headers: readonly string[]): string[] {
  const reasons = entry._errors.map(({ column, message }) => (column ? `${column}: ${message}` : message)).join(" ");
  return [...shownCells(entry, headers), String(entry._line), reasons, String(toJson(entry))];
}

/** A spreadsheet drops the zeros of `02134` and rounds long ids when it saves. That is its doing, and no edit. */
function isSpreadsheetDamage(before: string, after: string): boolean {
  if (!/^\+?\d+$/.test(before) || !/^\d+(?:[.,]\d+)?(?:E\+\d+)?$/.test(after)) return false;
  const [was, is] = [Number(before), Number(after.replace(",", "."))];
  return after.includes("E") || before.length > 15
    ? Math.abs(was - is) <= was * 1e-2 && /E|0$/.test(after)
    : was === is;
}

function editedValue(before: unknown, text: string): unknown {
  if (typeof before === "string" && text !== "") return text;
  try {
    return text === "" ? null : parseJson(text);
  } catch {
    return text;
  }
}

/** The entry that a sheet's row stands for, with the person's edits in its `_record`. Undefined if `_entry` is broken. */
export function entryFromSheet(row: RawRecord): QuarantineEntry | undefined {
  let entry: QuarantineEntry;
  try {
    entry = parseJson(sheetText(row._entry)) as QuarantineEntry;
  } catch {
    return undefined;
  }
  if (!isPlainObject(entry) || !isPlainObject(entry._layout) || !Array.isArray(entry._errors)) return undefined;
  const headers = Object.keys(row).filter((header) => !(SHEET_COLUMNS as readonly string[]).includes(header));
  const shown = shownCells(entry, headers);
  const blamed = new Set(entry._errors.map(({ column }) => column));
  const sameText = (a: string, b: string): boolean => a.replace(/\r\n?/g, "\n") === b.replace(/\r\n?/g, "\n");
  const edits = headers.flatMap((header, column): [string, string][] => {
    const text = sheetText(row[header]);
    const untouched =
      sameText(text, shown[column]) || (!blamed.has(header) && isSpreadsheetDamage(shown[column], text));
    return untouched ? [] : [[header, text]];
  });
  if (edits.length === 0) return entry;
  if (!entry._record && edits.length === 1 && edits[0][0] === headers[0]) return { ...entry, _raw: edits[0][1] };

  const before = entry._record ?? {};
  // Cells that had slipped past the last column are not in the sheet, so an edited record goes on without them.
  const kept = Object.entries(before).filter(([key]) => !entry._layout.headers || entry._layout.headers.includes(key));
  const changed = edits.map(([header, text]) => [
    header,
    entry._layout.typed ? editedValue(before[header], text) : text,
  ]);
  return { ...entry, _record: Object.fromEntries([...kept, ...changed]) };
}
