import { isUtf8 } from "node:buffer";
import { IntakeError } from "../rejection/error.js";
import type { Origin, Problem } from "../rejection/rejection.js";
import { counted } from "../rejection/wording.js";
import { type ByteSource, readFault } from "./input.js";
import { type FeedOptions, type Stretch, type Supply, supplyOf } from "./supply.js";

/** The size of the head, from which a file's layout and spellings are settled. */
export const HEAD_BYTES = 256 * 1024;
/** The size of later batches: small enough that their rows die young. */
export const BATCH_BYTES = 96 * 1024;

const BOM = Buffer.from("\ufeff");
const REPLACEMENT = Buffer.from("\ufffd");

/** A file's text as UTF-8, looked at in stretches whose size the reader picks, so that chunk sizes never show. */
export class TextCursor {
  private constructor(
    readonly name: string,
    private readonly supply: Supply,
    /** The offset of the next byte. */
    public offset: number,
    /** The encoding that the text was converted from. */
    readonly encoding: string | undefined,
  ) {}

  static async open(source: ByteSource, options: FeedOptions): Promise<TextCursor> {
    const encoding = /^utf-?8$/i.test(options.encoding ?? "utf8") ? undefined : options.encoding;
    const supply = await supplyOf(source, { ...options, encoding }).catch((cause) => {
      throw readFault(source.name, cause);
    });
    const cursor = new TextCursor(source.name, supply, options.start ?? 0, encoding);
    if (cursor.offset === 0 && (await cursor.peek(BOM.length)).bytes.equals(BOM)) cursor.skip(BOM.length);
    return cursor;
  }

  /** The file's size, where offsets can be compared with it. */
  get size(): number | undefined {
    return this.supply.size;
  }

  /** The next `length` bytes, and whether they are all that is left. A failure closes the file. */
  async peek(length: number): Promise<Stretch> {
    try {
      return await this.supply.peek(length, this.offset);
    } catch (cause) {
      await this.close();
      throw readFault(this.name, cause);
    }
  }

  skip(length: number): void {
    this.offset += length;
    this.supply.skip?.(length);
  }

  async close(): Promise<void> {
    await this.supply.close();
  }

  /** A converter marks the bytes that it cannot read with U+FFFD, so that counts as invalid too. */
  isText(bytes: Buffer): boolean {
    return this.encoding ? !bytes.includes(REPLACEMENT) : isUtf8(bytes);
  }

  notText(): Problem {
    const fix = "Name the file's encoding with --encoding, or encoding in the Table";
    const message = `This line is not valid ${this.encoding ?? "UTF-8"}. ${fix}, such as windows-1252.`;
    return { code: "invalid_encoding", message };
  }
}

/** A record's text for the quarantine. Bytes that are not valid text are also kept exactly. */
export function rawOf(bytes: Buffer): Pick<Origin, "raw" | "rawBase64"> {
  return isUtf8(bytes) ? { raw: bytes.toString() } : { raw: bytes.toString(), rawBase64: bytes.toString("base64") };
}

export function recordTooLarge(source: string, line: number, limit: number): IntakeError {
  return new IntakeError(
    "record_too_large",
    `${source}:${line}: this record is longer than ${counted(limit, "byte")}. ` +
      "If that is right, raise --max-record-bytes (limits.recordBytes).",
  );
}

export function tooManyColumns(count: number, limit: number): string {
  return `has ${counted(count, "column")}, and the limit is ${counted(limit, "column")}. If that is right, raise --max-columns (limits.columns).`;
}
