import { fromBase64 } from "../bytes/bytes.js";
import { isPlainObject } from "../cell/parse-json.js";
import { HELD_BACK } from "../fate/held-back.js";
import type { RawReader } from "../plugin/format.js";
import type { Origin, Problem } from "../rejection/rejection.js";
import { toJson } from "../rejection/wording.js";
import { cellAt } from "../scan/spans.js";
import type { Limits } from "../source/limits.js";
import type { Layout, RawRecord } from "../source/source.js";
import { checksum, type QuarantineEntry } from "./entry.js";
import { join, type Restored, scanAll, split, splitJson } from "./raw-text.js";

export interface RestoreOptions {
  /** False where the Table now takes totals and footers for data. */
  footers?: boolean;
  asRecords?: boolean | readonly number[];
  /** Whether the Table takes a record's cells. */
  accepts?(origin: Origin): boolean;
  limits: Pick<Limits, "columns" | "jsonDepth">;
  /** The Format's own way to split a record's text, where it has one. */
  read?: RawReader;
  /** JSON's numbers keep the places that they were written with. */
  exact?: boolean;
  /** Decodes the bytes of a record that was not valid text, where an encoding has now been named. */
  decode?(bytes: Uint8Array): string;
}

const sortedKeys = (_: string, value: unknown): unknown =>
  isPlainObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** Through JSON, since that is how `_record` was stored. A tool that sorts the keys has made no edit. */
const asStored = (value: unknown): string => JSON.stringify(JSON.parse(toJson(value) ?? "null"), sortedKeys);

const isJson = ({ typed }: Layout, { read }: RestoreOptions): boolean => !!typed && !read;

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
    return decoded ? split(decoded, line, layout, options.read) : undefined;
  }
  // Where the text cannot be split, an edit of the cells cannot be seen, and the reader's verdict must stand.
  if (entry._stage === "read" && !fromRaw[0]?.origin.record && !layout.dialect) return undefined;
  const original = fromRaw[0]?.origin.record;
  // The first run's Table, and so whether 2.50 was stored as 2.5, need not be this one's.
  const readings = [original, isJson(layout, options) && splitJson(raw, line, layout, !options.exact)[0].origin.record];
  if (readings.some((it) => asStored(it) === asStored(record))) return undefined;
  if (layout.dialect) return split(join(record, layout), line, layout, options.read);
  // A long number is stored as text, and is a number still unless it was edited.
  const isUnedited = (key: string): boolean =>
    readings.some((it) => it && Object.hasOwn(it, key) && asStored(it[key]) === asStored(record[key]));
  const cells = Object.keys(record).map((key) => [key, isUnedited(key) ? original?.[key] : record[key]]);
  return [{ origin: { line, raw: join(record, layout), record: Object.fromEntries(cells) } }];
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

/** Whether what the reader held against a record has been lifted: by a person, by the Table or by a higher limit. */
function isExcused({ code }: Problem, { origin }: Restored, options: RestoreOptions): boolean {
  const { footers, asRecords, limits, accepts } = options;
  if (HELD_BACK.includes(code)) {
    const told = asRecords === true || (!!asRecords && asRecords.includes(origin.line));
    // A doubtful line was only held back because it failed the Table, which may have changed.
    return told || (code === "footer" && footers === false) || (code === "doubtful_line" && !!accepts?.(origin));
  }
  return (code === "too_deep" || code === "too_many_columns") && isWithin(limits, origin.record);
}

/** The records that an entry stands for now. There is always one at least. */
export function restore(entry: QuarantineEntry, layout: Layout, options: RestoreOptions): Restored[] {
  const { _raw: raw, _line: line, _byte: byte, _record: record, _rawBase64: rawBase64, _errors: errors } = entry;
  const stillUnread = { origin: { line, byte, raw, rawBase64, record }, damage: { stage: "read", errors } };
  const fromRaw = isJson(layout, options)
    ? splitJson(raw, line, layout, options.exact)
    : split(raw, line, layout, options.read);
  const edited = changed(entry, layout, fromRaw, options);
  if (edited?.some((it) => hasLostBytes(entry, it))) return [stillUnread];

  const [first = { origin: { line, raw } }, ...rest] = edited ?? fromRaw;
  // What the reader found wrong with text that nobody has touched is still wrong.
  if (!edited && entry._stage === "read" && !errors.every((it) => isExcused(it, first, options))) return [stillUnread];
  return [{ ...first, origin: { ...first.origin, byte } }, ...rest];
}

/** A quarantine's fast path: the entries of delimited text that passed their reader, and that nobody has touched. */
export function untouched(entries: readonly QuarantineEntry[], layout: Layout): (Restored | undefined)[] {
  const { dialect, headers = [] } = layout;
  const mayBe = entries.map(
    ({ _stage, _record, _raw, _sum }) => _stage !== "read" && !!_record && checksum(_raw) === _sum,
  );
  const found = scanAll(
    entries.map(({ _raw }, i) => (mayBe[i] ? _raw : "")),
    layout,
  );
  if (!found || !dialect) return [];
  return entries.map(({ _line: line, _byte: byte, _raw: raw, _record: stored = {} }, i) => {
    if (!mayBe[i] || found.widths[i] !== headers.length) return undefined;
    let column = 0;
    for (const key in stored) {
      if (key !== headers[column] || stored[key] !== cellAt(found, found.first[i] + 2 * column++, dialect))
        return undefined;
    }
    return column === headers.length ? { origin: { line, byte, raw, record: stored } } : undefined;
  });
}
