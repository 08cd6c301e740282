import type { ByteBuilder } from "@intake/core/engine";
import type { Plain } from "../rows/values.js";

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

/** Appends a row in COPY's text format. */
export function writeCopyRow(values: readonly Plain[], out: ByteBuilder): void {
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    out.reserve(32);
    if (typeof value === "string") writeText(value, out);
    else if (typeof value === "number") out.number(value);
    else if (value === null) out.ascii("\\N");
    else if (typeof value === "boolean") out.ascii(value ? "true" : "false");
    else writeText(String(value), out);
    out.byte(i + 1 < values.length ? TAB : NEWLINE);
  }
}
