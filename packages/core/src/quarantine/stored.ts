import { unguard } from "../cell/formula.js";
import { isPlainObject, parseJson } from "../cell/parse-json.js";
import { IntakeError } from "../rejection/error.js";
import type { Records } from "../source/source.js";
import { QUARANTINE_VERSION, type QuarantineEntry } from "./entry.js";
import { sheetText } from "./sheet.js";
import { applyEdits, type Edited, type SheetRow } from "./sheet-edits.js";

const badQuarantine = (place: string, message: string): IntakeError =>
  new IntakeError("bad_quarantine", `${place}: ${message}`);

function checked(entry: unknown, place: () => string, advice: string): QuarantineEntry {
  const { _version, _source, _line, _raw, _errors, _layout, _record } = (entry ?? {}) as Partial<QuarantineEntry>;
  if (typeof _version === "number" && _version > QUARANTINE_VERSION) {
    throw badQuarantine(place(), `a newer Intake wrote this quarantine (format ${_version}). Upgrade to replay it.`);
  }
  const placed = typeof _source === "string" && typeof _line === "number" && isPlainObject(_layout);
  const reasoned = Array.isArray(_errors) && _errors.every(isPlainObject);
  const whole = typeof _raw === "string" && (_record === undefined || isPlainObject(_record));
  if (_version && placed && reasoned && whole) return entry as QuarantineEntry;
  throw badQuarantine(place(), `this is not a quarantine entry. ${advice}`);
}

function parsed(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

function fromSheet(stored: Records, record: number, headers: string[], place: () => string): Edited {
  if (!headers.includes("_entry")) {
    throw badQuarantine(stored.layout.source, "this is not a quarantine, or its _entry column was removed.");
  }
  const plain = stored.layout.dialect ? unguard : String;
  const row: SheetRow = Object.fromEntries(
    headers.map((header, column) => [plain(header), plain(sheetText(stored.cell(record, column)))]),
  );
  const advice = "Its _entry cell is missing or changed. Edit only the original columns, and add no rows.";
  return applyEdits(checked(parsed(row._entry), place, advice), row);
}

/** One entry of a quarantine file in any format, with the edits that were made in a sheet's columns. */
export function storedEntry(stored: Records, record: number): Edited {
  const { source, headers } = stored.layout;
  const place = (): string => `${source}:${stored.line(record)}`;
  const damage = stored.damaged.find((it) => it.record === record && it.errors[0].code !== "merged_records");
  if (damage) {
    const [{ code, message }] = damage.errors;
    const notUtf8 = 'This line is not valid UTF-8. Save the quarantine as UTF-8 ("CSV UTF-8" in Excel).';
    throw badQuarantine(place(), code === "invalid_encoding" ? notUtf8 : message);
  }
  if (headers) return fromSheet(stored, record, headers, place);
  return { entry: checked(stored.object(record), place, "In a quarantine, edit only _record or _raw.") };
}
