import { fromBase64, utf8Bytes, utf8Text } from "../bytes/bytes.js";
import { isPlainObject, parseJson } from "../cell/parse-json.js";
import { BROKEN_QUOTE, wrongWidth } from "../csv/damage.js";
import { csvCell } from "../csv/encoder.js";
import type { CsvLayout } from "../csv/layout.js";
import { FOOTER } from "../detect/footers.js";
import type { RawReader } from "../plugin/format.js";
import type { Origin, Problem } from "../rejection/rejection.js";
import { toJson } from "../rejection/wording.js";
import { BROKEN, scan } from "../scan/scanner.js";
import { cellsAt } from "../scan/spans.js";
import { notAnObject } from "../source/from-records.js";
import type { Limits } from "../source/limits.js";
import { recordOf } from "../source/listed-records.js";
import type { Layout, RawRecord } from "../source/source.js";
import { checksum, type QuarantineEntry } from "./entry.js";
import { sheetText } from "./sheet.js";

/** One record to run again. With `damage`, it stays in quarantine. */
export interface Restored {
  origin: Origin;
  damage?: { stage: string; errors: Problem[] };
}

const unread = (origin: Origin, problem: Problem): Restored => ({
  origin,
  damage: { stage: "read", errors: [problem] },
});

/** Text that was edited can hold several records, as when the stray quotes that merged them are removed. */
function splitCsv(raw: string, line: number, layout: CsvLayout): Restored[] {
  const found = scan(utf8Bytes(`${raw}\n`), layout.dialect, { final: true });
  return Array.from({ length: found.count }, (_, i) => i).flatMap((i) => {
    const origin: Origin = {
      line: line + found.lines[i],
      raw: utf8Text(found.bytes, found.starts[i], found.stops[i]),
    };
    if (found.marks[i] & BROKEN) return [unread(origin, BROKEN_QUOTE)];
    if (origin.raw === "" && found.count > 1) return [];
    const cells = cellsAt(found, i, layout.dialect);
    origin.record = recordOf(layout.headers, cells);
    const problem = wrongWidth(cells, layout, false);
    return [problem ? unread(origin, problem) : { origin }];
  });
}

function splitJson(raw: string, line: number, { headers }: Layout): Restored[] {
  try {
    const value = parseJson(raw);
    const record = headers && Array.isArray(value) ? recordOf(headers, value) : value;
    return [isPlainObject(record) ? { origin: { line, raw, record } } : unread({ line, raw }, notAnObject(value))];
  } catch {
    return [unread({ line, raw }, { code: "invalid_json", message: "This is not valid JSON." })];
  }
}

function splitWith(read: RawReader, raw: string, line: number, layout: Layout): Restored[] {
  // A record whose cells were edited, and which failed again, has those as its text.
  const asJson = raw.startsWith('{"') ? splitJson(raw, line, layout) : undefined;
  if (asJson?.[0].origin.record) return asJson;
  return read(raw, line).map(({ cells, damage, ...origin }) => {
    const record = Array.isArray(cells) ? recordOf(layout.headers ?? [], cells) : (cells as RawRecord | undefined);
    const whole = { line: origin.line, raw: origin.raw ?? raw, record };
    return damage ? unread(whole, damage) : { origin: whole };
  });
}

function split(raw: string, line: number, layout: Layout, { read }: RestoreOptions): Restored[] {
  if (read) return splitWith(read, raw, line, layout);
  return layout.dialect ? splitCsv(raw, line, layout as CsvLayout) : splitJson(raw, line, layout);
}

/** The text of an edited `_record`, so that the two agree if it is rejected again. */
function join(record: RawRecord, { dialect, headers = [] }: Layout): string {
  if (!dialect) return String(toJson(record));
  const { delimiter, quote, escape } = dialect;
  const keys = new Set([...headers, ...Object.keys(record)]);
  const cell = (text: string): string => {
    if (text === "" || !quote || (csvCell(text, delimiter) === text && !text.includes(quote))) return text;
    const escaped = escape === quote ? text : text.replaceAll(escape, () => escape + escape);
    return quote + escaped.replaceAll(quote, () => escape + quote) + quote;
  };
  return [...keys].map((key) => cell(Object.hasOwn(record, key) ? sheetText(record[key]) : "")).join(delimiter);
}

export interface RestoreOptions {
  /** False where the Table now takes totals and footers for data. */
  footers?: boolean;
  limits: Pick<Limits, "columns" | "jsonDepth">;
  /** The Format's own way to split a record's text, where it has one. */
  read?: RawReader;
  /** Decodes the bytes of a record that was not valid text, where an encoding has now been named. */
  decode?(bytes: Uint8Array): string;
}

const sortedKeys = (_: string, value: unknown): unknown =>
  isPlainObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** Through JSON, since that is how `_record` was stored. A tool that sorts the keys has made no edit. */
const asStored = (value: unknown): string => JSON.stringify(JSON.parse(toJson(value) ?? "null"), sortedKeys);

/** What a person, or a newly named encoding, has made of an entry. An edit of `_raw` comes before one of `_record`. */
function changed(
  entry: QuarantineEntry,
  layout: Layout,
  fromRaw: Restored[],
  options: RestoreOptions,
): Restored[] | undefined {
  const { _raw: raw, _line: line, _record: record, _rawBase64: rawBase64 } = entry;
  if (checksum(raw) !== entry._sum) return fromRaw;
  if (!record) {
    const decoded = rawBase64 && options.decode?.(fromBase64(rawBase64));
    return decoded ? split(decoded, line, layout, options) : undefined;
  }
  // Where the text cannot be split, an edit of the cells cannot be seen, and the reader's verdict must stand.
  if (entry._stage === "read" && !fromRaw[0]?.origin.record && !layout.dialect) return undefined;
  if (asStored(record) === asStored(fromRaw[0]?.origin.record)) return undefined;
  const text = join(record, layout);
  return layout.dialect ? split(text, line, layout, options) : [{ origin: { line, raw: text, record } }];
}

/** Invalid bytes are shown as U+FFFD, which must not be loaded because another part of the record was edited. */
function hasLostBytes({ _errors }: QuarantineEntry, { origin }: Restored): boolean {
  return origin.raw.includes("\ufffd") && _errors.some(({ code }) => code === "invalid_encoding");
}

/** Whether a JSON record is within the limits. It goes level by level, since no stack is as deep as a file can nest. */
function isWithin(limits: RestoreOptions["limits"], record: RawRecord = {}): boolean {
  let level: object[] = [record];
  for (let depth = 0; depth < limits.jsonDepth && level.length > 0; depth++) {
    level = level.flatMap(Object.values).filter((value) => typeof value === "object" && value !== null);
  }
  return level.length === 0 && Object.keys(record).length <= limits.columns;
}

/** Whether what the reader held against a record has been lifted, by the Table or by a higher limit. */
function isExcused({ code }: Problem, { origin }: Restored, { footers, limits }: RestoreOptions): boolean {
  if (code === FOOTER.code) return footers === false;
  return (code === "too_deep" || code === "too_many_columns") && isWithin(limits, origin.record);
}

/** The records that an entry stands for now. There is always one at least. */
export function restore(entry: QuarantineEntry, layout: Layout, options: RestoreOptions): Restored[] {
  const { _raw: raw, _line: line, _byte: byte, _record: record, _rawBase64: rawBase64, _errors: errors } = entry;
  const stillUnread = { origin: { line, byte, raw, rawBase64, record }, damage: { stage: "read", errors } };
  const fromRaw = split(raw, line, layout, options);
  const edited = changed(entry, layout, fromRaw, options);
  if (edited?.some((it) => hasLostBytes(entry, it))) return [stillUnread];

  const [first = { origin: { line, raw } }, ...rest] = edited ?? fromRaw;
  // What the reader found wrong with text that nobody has touched is still wrong.
  if (!edited && entry._stage === "read" && !errors.every((it) => isExcused(it, first, options))) return [stillUnread];
  return [{ ...first, origin: { ...first.origin, byte } }, ...rest];
}
