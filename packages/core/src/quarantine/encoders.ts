import { indexOfBytes, utf8Bytes, utf8Text } from "../bytes/bytes.js";
import { guard } from "../cell/formula.js";
import { csvCell } from "../csv/encoder.js";
import { ValueWriter } from "../json/encoder.js";
import type { Problem } from "../rejection/rejection.js";
import { toJson } from "../rejection/wording.js";
import type { ByteBuilder } from "../sink/byte-builder.js";
import type { Encoder } from "../sink/encoded-sink.js";
import type { WriteOptions } from "../sink/write-options.js";
import { QUARANTINE_VERSION, type QuarantineEntry, type StoredLayout } from "./entry.js";
import { SHEET_COLUMNS, sheetHeaders, sheetRow } from "./sheet.js";

/** Writes the text for a value, and encodes it anew only where the value is not the last one. */
function remembered<Value>(textOf: (value: Value) => string): (value: Value, out: ByteBuilder) => void {
  let last: Value | undefined;
  let bytes: Uint8Array | undefined;
  return (value, out) => {
    if (value !== last) {
      [last, bytes] = [value, undefined];
      return out.text(textOf(value));
    }
    bytes ??= utf8Bytes(textOf(value));
    out.append(bytes);
  };
}

const MOST_REMEMBERED = 2000;
const LONGEST_REMEMBERED = 1000;

function isSame(a: Problem, b: Problem): boolean {
  for (const key in a) if (a[key as keyof Problem] !== b[key as keyof Problem]) return false;
  return Object.keys(a).length === Object.keys(b).length;
}

/** Writes an entry's errors. Most entries have one, and the same one comes again and again. */
function errorsWriter(): (errors: Problem[], out: ByteBuilder) => void {
  const writer = new ValueWriter(true);
  const known = new Map<string, { problem: Problem; bytes: Uint8Array }>();
  return (errors, out) => {
    const [problem] = errors;
    const found = errors.length === 1 ? known.get(problem.message) : undefined;
    if (found && isSame(problem, found.problem)) return out.append(found.bytes);
    const start = out.length;
    writer.write("", errors, out);
    if (found || errors.length !== 1 || known.size >= MOST_REMEMBERED || out.length - start > LONGEST_REMEMBERED)
      return;
    const bytes = Uint8Array.from(out.bytes.subarray(start, out.length));
    // Read back, it holds nothing of the batch that it came from.
    const [copy] = JSON.parse(utf8Text(bytes)) as Problem[];
    known.set(copy.message, { problem: copy, bytes });
  };
}

function writeLabel(label: string, out: ByteBuilder): void {
  out.reserve(64);
  out.ascii(label);
}

function writeNumber(label: string, value: number, out: ByteBuilder): void {
  writeLabel(label, out);
  out.number(value);
}

/** Unlike the encoder for rows it refuses no value, since a record may be here for holding an infinite one. */
export function quarantineJsonlEncoder(): Encoder {
  // Most of an entry is the same as in the one before, and a file of nothing but bad records must not take much longer.
  const start = remembered(
    (source: string) => `{"_version":${QUARANTINE_VERSION},"_source":${toJson(source)},"_line":`,
  );
  const stage = remembered((name: string) => `,"_stage":${toJson(name)}`);
  const time = remembered((timestamp: string) => `,"_timestamp":${toJson(timestamp)},"_errors":`);
  const errors = errorsWriter();
  const [raw, record, carried] = [1, 2, 3].map(() => new ValueWriter(true));
  const end = remembered((layout: StoredLayout) => `,"_layout":${toJson(layout)}}\n`);
  return {
    holdsEntries: true,
    row(row, out) {
      const entry = row as QuarantineEntry;
      start(entry._source, out);
      writeNumber("", entry._line, out);
      if (entry._byte !== undefined) writeNumber(',"_byte":', entry._byte, out);
      stage(entry._stage, out);
      time(entry._timestamp, out);
      errors(entry._errors, out);
      writeLabel(',"_raw":', out);
      raw.write("", entry._raw, out);
      if (entry._rawBase64) out.text(`,"_rawBase64":"${entry._rawBase64}"`);
      if (entry._record) {
        writeLabel(',"_record":', out);
        record.write("", entry._record, out);
      }
      if (entry._carried) {
        writeLabel(',"_carried":', out);
        carried.write("", entry._carried, out);
      }
      if (entry._parts) out.text(`,"_parts":${toJson(entry._parts)}`);
      writeNumber(',"_sum":', entry._sum, out);
      end(entry._layout, out);
    },
  };
}

const LINE_KEY = ',"_line":';

/** Copies entries that the encoder above wrote, all from one source, with `shift` added to each one's line. */
export function shiftLines(entries: Uint8Array, shift: number, out: ByteBuilder): void {
  // Inside the source's name a quote is escaped, so the key cannot be found there.
  const offset = indexOfBytes(entries, utf8Bytes(LINE_KEY)) + LINE_KEY.length;
  let from = 0;
  for (let start = 0; start < entries.length; start = entries.indexOf(0x0a, from) + 1) {
    out.append(entries.subarray(from, start + offset));
    let line = 0;
    for (from = start + offset; entries[from] !== 0x2c; from++) line = line * 10 + entries[from] - 0x30;
    writeNumber("", line + shift, out);
  }
  out.append(entries.subarray(from));
}

/** A quarantine for a spreadsheet. It is always guarded, and starts with a BOM so that Excel reads it as UTF-8. */
export function quarantineCsvEncoder({ delimiter = "," }: WriteOptions): Encoder {
  const line = (cells: readonly string[]): string =>
    `${cells.map((cell) => (cell === "" ? "" : csvCell(guard(cell), delimiter))).join(delimiter)}\n`;
  return {
    row(row, out) {
      const entry = row as QuarantineEntry;
      const headers = (this.state as string[] | undefined) ?? sheetHeaders(entry);
      if (!this.state) out.text(`\ufeff${line([...headers, ...SHEET_COLUMNS])}`);
      this.state = headers;
      out.text(line(sheetRow(entry, headers)));
    },
  };
}
