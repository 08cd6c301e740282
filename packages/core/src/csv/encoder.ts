import { guard } from "../cell/formula.js";
import { isEmpty, quote, toJson } from "../rejection/wording.js";
import type { ByteBuilder } from "../sink/byte-builder.js";
import type { LineFormat } from "../sink/encoded-lines.js";
import { type Encoder, fieldsFor, notFinite } from "../sink/encoded-sink.js";
import type { SinkContext } from "../sink/sink.js";
import type { WriteOptions } from "../sink/write-options.js";

const LONE_SURROGATE = /\p{Cs}/u;
const NEEDS_QUOTES = /["\r\n,;\t]|^\s|\s$|^$/;

/** A cell as CSV text. Commas, semicolons and tabs are always quoted, as a spreadsheet may split on any of them. */
export function csvCell(text: string, delimiter: string): string {
  return NEEDS_QUOTES.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Copies text that starts with a letter or digit and needs no quotes, which is most. Returns false for any other. */
function copyPlain(text: string, delimiter: number, out: ByteBuilder): boolean {
  const { length } = text;
  const first = text.charCodeAt(0);
  if (!(first >= 0x30) || first === 0x3d || first === 0x40 || text.charCodeAt(length - 1) === 0x20) return false;
  out.reserve(length + 8);
  const { bytes, length: at } = out;
  for (let i = 0; i < length; i++) {
    const code = text.charCodeAt(i);
    if (code < 0x20 || code > 0x7e || code === 0x22 || code === 0x2c || code === 0x3b || code === delimiter)
      return false;
    bytes[at + i] = code;
  }
  out.length = at + length;
  return true;
}

/** A warning must be counted once, so a batch in which a formula needs its guard is written from its rows. */
function refuseFormula(key: string): never {
  throw new Error(`${key} needs a guard.`);
}

type ValueWriter = (key: string, value: unknown, out: ByteBuilder, onGuard: (key: string) => void) => void;

const csvLines = (columns: string[], delimiter: string, writeValue: ValueWriter): LineFormat => ({
  prefix: (_, place) => (place > 0 ? delimiter : ""),
  nullText: "",
  json: false,
  delimiter: delimiter.charCodeAt(0),
  columns,
  write(key, value, out) {
    out.reserve(32);
    writeValue(key, value, out, refuseFormula);
    return true;
  },
});

/** Writes a header, from the fields or else the first row's keys, and then each row. Null is an empty cell. */
export function csvEncoder(context: SinkContext, options: WriteOptions): Encoder {
  const { delimiter = ",", guardFormulas = true } = options;
  const separator = delimiter.charCodeAt(0);
  const oneByte = delimiter.length === 1 && separator < 0x80;
  const keys = fieldsFor(context, options)?.map(({ key }) => key);

  const warn = (column: string): void => {
    const message = "Text that a spreadsheet would run as a formula was written with an apostrophe before it.";
    context.warn({ code: "formula_guarded", column, message });
  };

  const writeText = (key: string, text: string, out: ByteBuilder, onGuard: typeof warn): void => {
    if (copyPlain(text, separator, out)) return;
    if (LONE_SURROGATE.test(text))
      throw new Error(`The field ${quote(key)} holds half of a surrogate pair, which UTF-8 cannot.`);
    const guarded = guardFormulas ? guard(text) : text;
    if (guarded !== text) onGuard(key);
    out.text(csvCell(guarded, delimiter));
  };

  const writeValue = (key: string, value: unknown, out: ByteBuilder, onGuard: typeof warn): void => {
    if (typeof value === "string") writeText(key, value, out, onGuard);
    else if (typeof value === "number") {
      if (!Number.isFinite(value)) throw notFinite(key, value);
      out.number(value);
    } else if (typeof value === "boolean") out.ascii(value ? "true" : "false");
    else if (value instanceof Date) out.text(value.toISOString());
    else if (value != null)
      out.text(csvCell(typeof value === "object" ? String(toJson(value)) : String(value), delimiter));
  };

  const writeLine = (columns: string[], values: unknown[], out: ByteBuilder): void => {
    // A line of bare delimiters is padding, and so is one of quoted blanks. This one is neither.
    if (values.every(isEmpty)) {
      out.text(`""${delimiter.repeat(Math.max(0, columns.length - 1))}\n`);
      return;
    }
    for (let i = 0; i < columns.length; i++) {
      const value = values[i];
      if (i > 0 && !oneByte) out.text(delimiter);
      out.reserve(32);
      if (i > 0 && oneByte) out.byte(separator);
      writeValue(columns[i], value, out, warn);
    }
    out.reserve(4);
    out.byte(0x0a);
  };

  const values: unknown[] = [];
  const collect = (columns: string[], row: Record<string, unknown>): void => {
    let index = 0;
    for (const key in row) {
      if (key !== columns[index]) index = -1;
      if (index < 0) break;
      values[index++] = row[key];
    }
    if (index === columns.length) return;
    const known = new Set(columns);
    const extra = Object.keys(row).find((key) => row[key] !== undefined && !known.has(key));
    if (extra !== undefined)
      throw new Error(`The field ${quote(extra)} has no column. Give the CSV Sink a schema that has it.`);
    for (const [i, key] of columns.entries()) values[i] = Object.hasOwn(row, key) ? row[key] : undefined;
  };

  // The state is the header, once it has been written.
  return {
    format: keys && oneByte ? csvLines(keys, delimiter, writeValue) : undefined,
    row(row, out) {
      const columns = (this.state as string[] | undefined) ?? keys ?? Object.keys(row);
      collect(columns, row as Record<string, unknown>);
      if (!this.state) writeLine(columns, columns, out);
      writeLine(columns, values, out);
      this.state = columns;
    },
    start(out) {
      if (!this.state && keys) writeLine(keys, keys, out);
      this.state ??= keys;
    },
    end(out) {
      this.start?.(out);
    },
  };
}
