import { utf8Bytes } from "../bytes/bytes.js";
import { toJson } from "../rejection/wording.js";
import type { ByteBuilder } from "../sink/byte-builder.js";
import type { LineFormat } from "../sink/encoded-lines.js";
import { type Encoder, notFinite } from "../sink/encoded-sink.js";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LONGEST_BY_HAND = 200;

const prefixOf = (key: string): string => `,${JSON.stringify(key)}:`;

/** `,"key":`, ready to be copied eight bytes at a time. Valid UTF-8 never reads as a NaN, so a double carries it intact. */
class Prefix {
  readonly length: number;
  readonly words: Float64Array;

  constructor(readonly key: string) {
    const bytes = utf8Bytes(prefixOf(key));
    this.length = bytes.length;
    const padded = new Uint8Array(Math.ceil(bytes.length / 8) * 8);
    padded.set(bytes);
    this.words = new Float64Array(padded.buffer);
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

/** Whether a value's JSON is no more than its keys and their values. */
export const isPlainJsonObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" &&
  value !== null &&
  Object.getPrototypeOf(value) === Object.prototype &&
  !Object.hasOwn(value, "toJSON");

/** Below this depth values go through `JSON.stringify`, which also finds a cycle. */
const DEEPEST_BY_HAND = 6;

/** Writes the same bytes as `JSON.stringify`, which a property test holds it to, for the values at one place in the rows. */
export class ValueWriter {
  /** The keys of the last object here. The next most likely has the same. */
  private readonly members: { prefix: Prefix; writer: ValueWriter }[] = [];
  /** Objects with optional keys shift between shapes, so members are remembered by key too. */
  private readonly known = new Map<string, ValueWriter["members"][number]>();

  /** A `lenient` writer gives null for a number that is not finite, as `JSON.stringify` does. Any other throws. */
  constructor(
    private readonly lenient = false,
    private readonly depth = 0,
  ) {}

  /** False where the value has no JSON, as undefined has none. `key` is for the message when a number is not finite. */
  write(key: string, value: unknown, out: ByteBuilder): boolean {
    out.reserve(3 * LONGEST_BY_HAND + 16);
    if (typeof value === "string") writeString(value, out);
    else if (typeof value === "number") {
      if (Number.isFinite(value)) out.number(value);
      else if (this.lenient) out.ascii("null");
      else throw notFinite(key, value);
    } else if (value === null) out.ascii("null");
    else if (typeof value === "boolean") out.ascii(value ? "true" : "false");
    else return this.nested(key, value, out);
    return true;
  }

  private nested(key: string, value: unknown, out: ByteBuilder): boolean {
    const shallow = this.depth < DEEPEST_BY_HAND;
    if (shallow && isPlainJsonObject(value)) this.object(value, out);
    else if (shallow && Array.isArray(value) && !("toJSON" in value)) this.array(key, value, out);
    else {
      const json = toJson(value);
      if (json === undefined) return false;
      out.text(json);
    }
    return true;
  }

  /** Appends `,"key":value`, unless the value has no JSON. `index` says which of its object's members it is. */
  member(index: number, key: string, value: unknown, out: ByteBuilder): void {
    const { members } = this;
    if (index === members.length || members[index].prefix.key !== key) members[index] = this.memberFor(key);
    const { prefix, writer } = members[index];
    const { length, words } = prefix;
    out.reserve(length + 8);
    const { view, length: before } = out;
    for (let i = 0; i < words.length; i++) view.setFloat64(before + 8 * i, words[i], true);
    out.length = before + length;
    if (!writer.write(key, value, out)) out.length = before;
  }

  private object(object: Record<string, unknown>, out: ByteBuilder): void {
    const start = out.length;
    let index = 0;
    for (const key in object) this.member(index++, key, object[key], out);
    out.reserve(4);
    if (out.length === start) out.length++;
    out.bytes[start] = 0x7b;
    out.byte(0x7d);
  }

  private array(key: string, items: readonly unknown[], out: ByteBuilder): void {
    const { writer } = this.memberFor("");
    out.byte(0x5b);
    for (let i = 0; i < items.length; i++) {
      if (i > 0) out.byte(0x2c);
      if (!writer.write(key, items[i], out)) out.ascii("null");
      out.reserve(4);
    }
    out.byte(0x5d);
  }

  private memberFor(key: string): ValueWriter["members"][number] {
    let member = this.known.get(key);
    if (!member) {
      member = { prefix: new Prefix(key), writer: new ValueWriter(this.lenient, this.depth + 1) };
      if (this.known.size < 1000) this.known.set(key, member);
    }
    return member;
  }
}

function writeRow(writer: ValueWriter, row: unknown, out: ByteBuilder): void {
  if (!writer.write("row", row, out)) out.ascii("null");
  out.reserve(1);
}

export function jsonLines(): LineFormat {
  const writer = new ValueWriter();
  return {
    prefix: prefixOf,
    nullText: "null",
    json: true,
    write: (key, value, out) => writer.write(key, value, out),
    writeMember: (index, key, value, out) => writer.member(index, key, value, out),
  };
}

export function jsonlEncoder(): Encoder {
  const writer = new ValueWriter();
  return {
    format: jsonLines(),
    row(row, out) {
      writeRow(writer, row, out);
      out.byte(0x0a);
    },
  };
}

/** A top-level array, with one row on each line. */
export function jsonArrayEncoder(): Encoder {
  const writer = new ValueWriter();
  return {
    row(row, out) {
      out.text(this.state ? ",\n" : "[\n");
      writeRow(writer, row, out);
      this.state = "started";
    },
    end(out) {
      out.text(this.state ? "\n]\n" : "[]\n");
    },
  };
}
