import { isDeepStrictEqual } from "node:util";
import { isPlainObject, parseJson } from "../cell/parse-json.js";
import { BROKEN_QUOTE, wrongWidth } from "../csv/damage.js";
import { csvCell } from "../csv/encoder.js";
import type { CsvLayout } from "../csv/layout.js";
import type { Origin, Problem } from "../rejection/rejection.js";
import { toJson } from "../rejection/wording.js";
import { BROKEN, scan } from "../scan/scanner.js";
import { cellsAt } from "../scan/spans.js";
import { FOOTER } from "../source/body.js";
import { notAnObject } from "../source/from-records.js";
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
  const found = scan(Buffer.from(`${raw}\n`), layout.dialect, { final: true });
  return Array.from({ length: found.count }, (_, i) => i).flatMap((i) => {
    const origin: Origin = {
      line: line + found.lines[i],
      raw: found.bytes.toString("utf8", found.starts[i], found.stops[i]),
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

const split = (raw: string, line: number, layout: Layout): Restored[] =>
  layout.dialect ? splitCsv(raw, line, layout as CsvLayout) : splitJson(raw, line, layout);

/** The text of an edited `_record`, so that the two agree if it is rejected again. */
function join(record: RawRecord, { dialect, headers = [] }: Layout): string {
  if (!dialect) return String(toJson(record));
  const { delimiter, quote, escape } = dialect;
  const extras = Object.keys(record).filter((key) => !headers.includes(key));
  const cell = (text: string): string => {
    if (text === "" || !quote || (csvCell(text, delimiter) === text && !text.includes(quote))) return text;
    return (
      quote +
      (escape === quote ? text : text.replaceAll(escape, escape + escape)).replaceAll(quote, escape + quote) +
      quote
    );
  };
  return [...headers, ...extras].map((key) => cell(sheetText(record[key]))).join(delimiter);
}

export interface RestoreOptions {
  /** False where the Table now takes totals and footers for data. */
  footers?: boolean;
  /** Decodes the bytes of a record that was not valid text, where an encoding has now been named. */
  decode?(bytes: Buffer): string;
}

/** The records that an entry stands for now. An edit of `_raw` comes first, then one of `_record`. */
export function restore(entry: QuarantineEntry, layout: Layout, options: RestoreOptions): Restored[] {
  const { _raw: raw, _line: line, _byte: byte, _record: record, _rawBase64: rawBase64, _errors: errors } = entry;
  const placed = (all: Restored[]): Restored[] =>
    all.map((it, i) => (i === 0 ? { ...it, origin: { ...it.origin, byte } } : it));
  if (checksum(raw) !== entry._sum) return placed(split(raw, line, layout));
  if (rawBase64 && !record && options.decode) {
    const text = options.decode(Buffer.from(rawBase64, "base64"));
    if (!text.includes("\ufffd")) return placed(split(text, line, layout));
  }

  const [original] = split(raw, line, layout);
  // Through JSON, since that is how `_record` was stored.
  const stored = (value: unknown): unknown => JSON.parse(toJson(value) ?? "null");
  if (record && !isDeepStrictEqual(stored(record), stored(original.origin.record))) {
    return placed(
      layout.dialect
        ? split(join(record, layout), line, layout)
        : [{ origin: { line, raw: join(record, layout), record } }],
    );
  }

  // What the reader found wrong with text that nobody has touched is still wrong.
  const excused = errors.every(({ code }) => code === FOOTER.code) && options.footers === false;
  if (entry._stage === "read" && !excused)
    return [{ origin: { line, byte, raw, rawBase64, record }, damage: { stage: "read", errors } }];
  return placed([original]);
}
