// A row's line keeps the pieces of its first fields, as far as those are still what the cells gave, whatever has been
// done to the row or whichever copy of it this is. The rest of the row is written as the line's tail.
import { isPlainJsonObject } from "../json/encoder.js";
import type { ByteBuilder } from "../sink/byte-builder.js";
import type { LineFormat } from "../sink/encoded-lines.js";
import { generated } from "../source/generated.js";
import type { RawRecord } from "../source/source.js";
import { type Columns, MOST_FIELDS } from "./row-maker.js";
import type { Step } from "./step.js";

/** How many numbers the kernel's list has for each line: its record, how many pieces it keeps, and its tail's offset and length. */
export const LISTED = 4;

/** Fills in that list, which has each row's record. It throws where the Sink must see a row itself. */
export type TailWriter = (
  rows: readonly unknown[],
  list: Int32Array,
  columns: Columns,
  format: LineFormat,
  out: ByteBuilder,
) => void;

/** Writes a field that follows `kept` cells and `written` other fields. One that has a column waits for its place. */
function writeField(format: LineFormat, kept: number, written: number, key: string, value: unknown, out: ByteBuilder) {
  if (!format.columns) format.writeMember?.(written, key, value, out);
  else if (!format.columns.includes(key, kept)) throw new Error(`${key} has no column.`);
}

function writeColumns(format: LineFormat, kept: number, row: RawRecord, out: ByteBuilder): void {
  const { columns = [] } = format;
  for (let place = kept; place < columns.length; place++) {
    const key = columns[place];
    out.reserve(1);
    out.ascii(format.prefix(key, place));
    format.write(key, Object.hasOwn(row, key) ? row[key] : undefined, out);
  }
}

/** Writes a row's fields from the first that differs from its record's cells. Returns how many cells come before that. */
function writeTail(
  row: unknown,
  record: number,
  keys: readonly string[],
  columns: Columns,
  format: LineFormat,
  out: ByteBuilder,
): number {
  if (!isPlainJsonObject(row)) throw new Error("A row is more than its fields.");
  const { length } = keys;
  let kept = 0;
  let written = 0;
  for (const key in row) {
    const value = row[key];
    if (written === 0 && kept < length) {
      // A field that is absent has no key.
      while (key !== keys[kept] && kept < length - 1 && columns[kept][record] === undefined) kept++;
      // A Date can be changed and still be the same object.
      if (key === keys[kept] && value === columns[kept][record] && (typeof value !== "object" || value === null)) {
        kept++;
        continue;
      }
    }
    writeField(format, kept, written++, key, value, out);
  }
  return kept;
}

/**
 * Most rows still start with all of their cells, which generated code sees sooner than a loop. Any other row goes
 * to `writeTail`, its plain twin. Keys reach the code only through `JSON.stringify`.
 */
export function tailWriter(steps: readonly Step[]): TailWriter {
  const keys = steps.map(({ column }) => column.field.key);
  const plain: TailWriter = (rows, list, columns, format, out) => {
    for (let i = 0, at = 0; i < rows.length; i++, at += LISTED) {
      list[at + 2] = out.length;
      list[at + 1] = writeTail(rows[i], list[at], keys, columns, format, out);
      writeColumns(format, list[at + 1], rows[i] as RawRecord, out);
      list[at + 3] = out.length - list[at + 2];
    }
  };
  if (keys.length > MOST_FIELDS || steps.some(({ column }) => column.field.kind === "instant")) return plain;
  const same = keys.map((key, i) => ` && row[${JSON.stringify(key)}] === c${i}[record]`);
  const source = `return function writeTails(rows, list, columns, format, out) {
    const ${keys.map((_, i) => `c${i} = columns[${i}], `).join("")} all = ${keys.length};
    for (let i = 0, at = 0; i < rows.length; i++, at += ${LISTED}) {
      const row = rows[i], record = list[at], start = out.length;
      let count = 0;
      if (row?.constructor === Object && row.toJSON === undefined${same.join("")})
        for (const key in row) {
          if (!Object.prototype.hasOwnProperty.call(row, key)) throw new Error("A row inherits a field.");
          if (count >= all) writeField(format, all, count - all, key, row[key], out);
          else if (key !== keys[count]) break;
          count++;
        }
      if (count < all) list[at + 1] = writeTail(row, record, keys, columns, format, out);
      if (format.columns) writeColumns(format, list[at + 1], row, out);
      list[at + 2] = start;
      list[at + 3] = out.length - start;
    }
  };`;
  return generated<TailWriter>(source, { keys, writeField, writeColumns, writeTail }) ?? plain;
}
