import type { ByteBuilder, LineFormat } from "@intake/core/writing";
import { type Plain, plainValue } from "../rows/values.js";

const [TAB, NEWLINE, BACKSLASH] = [0x09, 0x0a, 0x5c];
const ESCAPES: Record<string, string> = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" };

function writeText(text: string, out: ByteBuilder): void {
  // Most text is plain ASCII, which is copied with no call into the runtime.
  out.reserve(text.length + 1);
  const { bytes, length: at } = out;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < 0x20 || code > 0x7e || code === BACKSLASH) {
      out.text(text.replace(/[\\\t\n\r]/g, (char) => ESCAPES[char]));
      return;
    }
    bytes[at + i] = code;
  }
  out.length = at + text.length;
}

function writeValue(value: Plain, out: ByteBuilder): void {
  out.reserve(32);
  if (typeof value === "string") writeText(value, out);
  else if (typeof value === "number") out.number(value);
  else if (value === null) out.ascii("\\N");
  else if (typeof value === "boolean") out.ascii(value ? "true" : "false");
  else writeText(String(value), out);
}

/** Appends a row in COPY's text format. */
export function writeCopyRow(values: readonly Plain[], out: ByteBuilder): void {
  for (let i = 0; i < values.length; i++) {
    writeValue(values[i], out);
    out.byte(i + 1 < values.length ? TAB : NEWLINE);
  }
}

/** The same format for the direct lane. COPY reads JSON's short escapes as JSON does. */
export const COPY_LINES: LineFormat = {
  prefix: (_, place) => (place === 0 ? "" : "\t"),
  nullText: "\\N",
  json: false,
  write(key, value, out) {
    writeValue(plainValue(key, value), out);
    return true;
  },
};

/** The offset of each line, and of the end. */
export function lineStarts(lines: Buffer): number[] {
  const starts = [0];
  for (let at = lines.indexOf(NEWLINE); at >= 0; at = lines.indexOf(NEWLINE, at + 1)) starts.push(at + 1);
  return starts;
}

const UNESCAPED: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };
const unescaped = (text: string): string => text.replace(/\\(.)/gs, (_, char) => UNESCAPED[char] ?? char);

/** The values of some lines, as text. */
export function readCopyRows(lines: Buffer): Plain[][] {
  const rows = lines.toString().split("\n").slice(0, -1);
  return rows.map((row) => row.split("\t").map((it) => (it === "\\N" ? null : it.includes("\\") ? unescaped(it) : it)));
}
