import { utf8Bytes } from "../bytes/bytes.js";
import { toJson } from "../rejection/wording.js";
import { type ByteBuilder, putNumber } from "../sink/byte-builder.js";
import type { LineFormat } from "../sink/encoded-lines.js";
import { type Encoder, notFinite } from "../sink/encoded-sink.js";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LONGEST_BY_HAND = 200;
/** The most bytes that a simple value takes. */
const ROOM = LONGEST_BY_HAND + 32;

const prefixOf = (key: string): string => `,${JSON.stringify(key)}:`;

/** One key of the objects at some place in the rows. */
class Member {
  /** The bytes of its `,"key":`. Valid UTF-8 never reads as a NaN, so doubles carry them intact, eight at a time. */
  readonly length: number;
  private readonly head: number;
  private readonly next: number;
  private readonly rest: number[];

  constructor(
    readonly key: string,
    readonly writer: ValueWriter,
  ) {
    const bytes = utf8Bytes(prefixOf(key));
    const padded = new Uint8Array(Math.max(2, Math.ceil(bytes.length / 8)) * 8);
    padded.set(bytes);
    this.length = bytes.length;
    [this.head, this.next, ...this.rest] = new Float64Array(padded.buffer);
  }

  /** Puts the prefix, and up to 16 bytes beyond it. Returns where it ends. */
  putPrefix(view: DataView, at: number): number {
    const { length, rest } = this;
    view.setFloat64(at, this.head, true);
    view.setFloat64(at + 8, this.next, true);
    if (length > 16) for (let i = 0; i < rest.length; i++) view.setFloat64(at + 16 + 8 * i, rest[i], true);
    return at + length;
  }
}

/** Puts ASCII text that needs no escape, in quotes. Returns where it ends, or -1 for any other text. */
function putPlainText(text: string, bytes: Uint8Array, start: number): number {
  let at = start;
  bytes[at++] = QUOTE;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code <= QUOTE ? code < 0x20 || code === QUOTE : code === BACKSLASH || code > 0x7f) return -1;
    bytes[at++] = code;
  }
  bytes[at++] = QUOTE;
  return at;
}

/** Puts plain text, a price or a count, a boolean or null. Returns where it ends, or -1 for any other value. */
function putSimple(value: unknown, bytes: Uint8Array, view: DataView, at: number): number {
  if (typeof value === "string") return value.length <= LONGEST_BY_HAND ? putPlainText(value, bytes, at) : -1;
  if (typeof value === "number") return putNumber(value, bytes, at);
  if (value !== null && typeof value !== "boolean") return -1;
  // "null", "true" and "fals", and then an "e" that only the last keeps.
  view.setInt32(at, value === null ? 0x6e756c6c : value ? 0x74727565 : 0x66616c73);
  bytes[at + 4] = 0x65;
  return value === false ? at + 5 : at + 4;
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
  private readonly members: Member[] = [];
  /** Objects with optional keys shift between shapes, so members are remembered by key too. */
  private readonly known = new Map<string, Member>();

  /** A `lenient` writer gives null for a number that is not finite, as `JSON.stringify` does. Any other throws. */
  constructor(
    private readonly lenient = false,
    private readonly depth = 0,
  ) {}

  /** False where the value has no JSON, as undefined has none. `key` is for the message when a number is not finite. */
  write(key: string, value: unknown, out: ByteBuilder): boolean {
    out.reserve(3 * ROOM);
    const end = putSimple(value, out.bytes, out.view, out.length);
    if (end >= 0) out.length = end;
    else if (typeof value === "string") writeString(value, out);
    else if (typeof value !== "number") return this.nested(key, value, out);
    else if (Number.isFinite(value)) out.ascii(String(value));
    else if (this.lenient) out.ascii("null");
    else throw notFinite(key, value);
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
    if (index === members.length || members[index].key !== key) members[index] = this.memberFor(key);
    const member = members[index];
    const before = out.length;
    out.reserve(member.length + 16);
    out.length = member.putPrefix(out.view, before);
    if (!member.writer.write(key, value, out)) out.length = before;
  }

  private object(object: Record<string, unknown>, out: ByteBuilder): void {
    const start = out.length;
    const { members } = this;
    let { bytes, view } = out;
    let at = start;
    let index = 0;
    for (const key in object) {
      const value = object[key];
      // Most members have the key that stood here last time, and a simple value. Those are written with no call.
      if (index < members.length && members[index].key === key && at + members[index].length + ROOM < bytes.length) {
        const end = putSimple(value, bytes, view, members[index].putPrefix(view, at));
        if (end >= 0) {
          at = end;
          index++;
          continue;
        }
      }
      out.length = at;
      this.member(index++, key, value, out);
      ({ bytes, view, length: at } = out);
    }
    out.length = at;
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

  private memberFor(key: string): Member {
    let member = this.known.get(key);
    if (!member) {
      member = new Member(key, new ValueWriter(this.lenient, this.depth + 1));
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
