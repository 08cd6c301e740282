import { utf8Bytes } from "../bytes/bytes.js";
import { detached } from "../rejection/wording.js";
import { ABSENT, NULL, type Workspace } from "./workspace.js";

const BUCKET_BYTES = 4 << 14;
/** Room for some 25,000 dates. */
const ENTRY_BYTES = 7 << 18;
/** An entry has eight numbers, its cell and its value's text, and is written 16 bytes at a time. */
const LONGEST_ENTRY = 512;
/** Text that every format writes as it is, or in quotes. */
const PLAIN_TEXT = /^(?!\s)[^\p{Cc}\p{Cs}"\\]{1,63}(?<!\s)$/u;

/**
 * What the decoder and zod made of each cell in the columns that repeat a few: dates in any spelling, booleans and
 * enums. The kernel finds a cell here by its bytes, and so needs no rule about how it is spelt.
 */
export class KnownCells {
  readonly buckets: number;
  /** By the number that the kernel gives. */
  readonly values: unknown[] = [];
  private next = 0;

  constructor(private readonly space: Workspace) {
    this.buckets = space.reserve(BUCKET_BYTES + ENTRY_BYTES);
    this.forget();
  }

  /** Call it only between batches. */
  forget(): void {
    this.space.setBytes(this.buckets, new Uint8Array(BUCKET_BYTES));
    this.values.length = 0;
    this.next = this.buckets + BUCKET_BYTES;
  }

  /** Keeps the value of a record's cell in the kernel's current column, with the votes that it cast, if there is room. */
  learn(record: number, value: unknown, agree: number, open: number): void {
    const { space, next } = this;
    if (next + LONGEST_ENTRY > this.buckets + BUCKET_BYTES + ENTRY_BYTES) return;
    const isText = typeof value === "string";
    if (isText ? !PLAIN_TEXT.test(value) : value != null && typeof value !== "boolean" && !Number.isSafeInteger(value))
      return;
    const textAt = space.exports.learn(record, this.buckets, next);
    if (textAt === 0) return;
    const text = utf8Bytes(String(value));
    const size = value === null ? NULL : value === undefined ? ABSENT : 2 * text.length + Number(isText);
    space.setBytes(textAt, text);
    space.setBytes(next + 8, new Uint8Array(Int32Array.of(size, this.values.length, agree, open).buffer));
    this.values.push(isText ? detached(value) : value);
    space.growth = Math.max(space.growth, text.length);
    this.next = (textAt + text.length + 3) & ~3;
  }
}
