import { toJson } from "../rejection/wording.js";
import type { ByteBuilder } from "../sink/byte-builder.js";
import { type Encoder, notFinite } from "../sink/encoded-sink.js";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LONGEST_BY_HAND = 200;

/** `,"key":`, ready to be copied eight bytes at a time. Valid UTF-8 never reads as a NaN, so a double carries it intact. */
class Prefix {
  readonly length: number;
  readonly words: Float64Array;

  constructor(readonly key: string) {
    const bytes = Buffer.from(`,${JSON.stringify(key)}:`);
    this.length = bytes.length;
    const padded = Buffer.concat([bytes], Math.ceil(bytes.length / 8) * 8);
    this.words = Float64Array.from({ length: padded.length / 8 }, (_, i) => padded.readDoubleLE(8 * i));
  }
}

function writeString(text: string, out: ByteBuilder): void {
  const { length } = text;
  if (length > LONGEST_BY_HAND) {
    out.text(JSON.stringify(text));
    return;
  }
  const { bytes } = out;
  let at = out.length;
  bytes[at++] = QUOTE;
  for (let i = 0; i < length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 0x20 && code < 0x80) {
      if (code === QUOTE || code === BACKSLASH) bytes[at++] = BACKSLASH;
      bytes[at++] = code;
    } else if (code === 0x0a) {
      bytes[at++] = BACKSLASH;
      bytes[at++] = 0x6e;
    } else if (code < 0x20 || (code >= 0xd800 && code < 0xe000)) {
      out.text(JSON.stringify(text));
      return;
    } else {
      if (code < 0x800) bytes[at++] = 0xc0 | (code >> 6);
      else {
        bytes[at++] = 0xe0 | (code >> 12);
        bytes[at++] = 0x80 | ((code >> 6) & 0x3f);
      }
      bytes[at++] = 0x80 | (code & 0x3f);
    }
  }
  bytes[at++] = QUOTE;
  out.length = at;
}

/** Writes the same bytes as `JSON.stringify`, which a property test holds it to. Rows of one shape share their keys' bytes. */
class ObjectWriter {
  private readonly prefixes: Prefix[] = [];

  write(row: object, out: ByteBuilder): void {
    if (row?.constructor !== Object || "toJSON" in row) {
      out.text(toJson(row) ?? "null");
      return;
    }
    const { prefixes } = this;
    const start = out.length;
    let index = 0;
    for (const key in row) {
      const value = (row as Record<string, unknown>)[key];
      if (index === prefixes.length || prefixes[index].key !== key) prefixes[index] = this.prefixFor(key);
      const { length, words } = prefixes[index++];
      out.reserve(length + 3 * LONGEST_BY_HAND + 16);
      const { view, length: before } = out;
      for (let i = 0; i < words.length; i++) view.setFloat64(before + 8 * i, words[i], true);
      out.length = before + length;

      if (typeof value === "string") writeString(value, out);
      else if (typeof value === "number") {
        if (!Number.isFinite(value)) throw notFinite(key, value);
        out.number(value);
      } else if (value === null) out.ascii("null");
      else if (typeof value === "boolean") out.ascii(value ? "true" : "false");
      else {
        const json = toJson(value);
        if (json === undefined) out.length = before;
        else out.text(json);
      }
    }
    out.reserve(4);
    if (out.length === start) out.length++;
    out.bytes[start] = 0x7b;
    out.byte(0x7d);
  }

  /** Rows with optional keys shift between shapes, so prefixes are remembered by key too. */
  private readonly known = new Map<string, Prefix>();

  private prefixFor(key: string): Prefix {
    const prefix = this.known.get(key) ?? new Prefix(key);
    if (this.known.size < 10_000) this.known.set(key, prefix);
    return prefix;
  }
}

export function jsonlEncoder(): Encoder {
  const objects = new ObjectWriter();
  return {
    row(row, out) {
      objects.write(row, out);
      out.byte(0x0a);
    },
  };
}

/** A top-level array, with one row on each line. */
export function jsonArrayEncoder(): Encoder {
  const objects = new ObjectWriter();
  return {
    row(row, out) {
      out.text(this.state ? ",\n" : "[\n");
      objects.write(row, out);
      this.state = "started";
    },
    end(out) {
      out.text(this.state ? "\n]\n" : "[]\n");
    },
  };
}
