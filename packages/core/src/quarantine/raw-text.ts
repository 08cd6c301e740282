import { utf8Bytes, utf8Text } from "../bytes/bytes.js";
import { isPlainObject, parseJson } from "../cell/parse-json.js";
import { BROKEN_QUOTE, wrongWidth } from "../csv/damage.js";
import { csvCell } from "../csv/encoder.js";
import type { CsvLayout } from "../csv/layout.js";
import type { RawReader } from "../plugin/format.js";
import type { Origin, Problem } from "../rejection/rejection.js";
import { toJson } from "../rejection/wording.js";
import { BROKEN, cellsOf, type Scan, scan } from "../scan/scanner.js";
import { recordOf } from "../source/listed-records.js";
import { notAnObject } from "../source/not-an-object.js";
import type { Layout, RawRecord } from "../source/source.js";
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
    const cells = cellsOf(found, i, layout.dialect);
    origin.record = recordOf(layout.headers, cells);
    const problem = wrongWidth(cells, layout, false);
    return [problem ? unread(origin, problem) : { origin }];
  });
}

export function splitJson(raw: string, line: number, { headers }: Layout, exact = false): Restored[] {
  try {
    const value = parseJson(raw, exact);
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

/** The records in an entry's text. `read` is its Format's own way, where it has one. */
export function split(raw: string, line: number, layout: Layout, read: RawReader | undefined): Restored[] {
  if (read) return splitWith(read, raw, line, layout);
  return layout.dialect ? splitCsv(raw, line, layout as CsvLayout) : splitJson(raw, line, layout);
}

/** The text of an edited `_record`, so that the two agree if it is rejected again. */
export function join(record: RawRecord, { dialect, headers = [] }: Layout): string {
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

/**
 * Scans many records' texts at once, which costs far less than one by one. Undefined unless each text is one sound record,
 * so that the result is what `split` would find.
 */
export function scanAll(raws: readonly string[], { dialect }: Layout): Scan | undefined {
  if (!dialect || dialect.wrapped) return undefined;
  const found = scan(utf8Bytes(`${raws.join("\n")}\n`), dialect, { final: true });
  if (found.count !== raws.length || found.marks.some((marks) => marks & BROKEN)) return undefined;
  // Two texts with a stray quote each could pair up, while a third holds two records.
  const linesAgree = (raw: string, i: number): boolean =>
    (found.lines[i + 1] ?? found.nextLine) - found.lines[i] ===
    (/[\r\n]/.test(raw) ? raw.split(/\r\n|\r|\n/).length : 1);
  return raws.every(linesAgree) ? found : undefined;
}
