import { isUtf8 } from "node:buffer";
import { IntakeError } from "../rejection/error.js";
import type { Origin, Problem } from "../rejection/rejection.js";
import { counted, quote } from "../rejection/wording.js";
import { type ByteSource, type OpenBytes, readFault } from "./input.js";

/** The size of the head, from which a file's layout and spellings are settled. */
export const HEAD_BYTES = 256 * 1024;
/** The size of later batches: small enough that their rows die young. */
export const BATCH_BYTES = 96 * 1024;

const BOM = Buffer.from("\ufeff");
const REPLACEMENT = Buffer.from("\ufffd");

/** iconv-lite, once it is known to have the encoding. Node's own decoder gets Windows-1252 wrong. */
export async function loadEncoding(encoding: string): Promise<typeof import("iconv-lite").default> {
  const iconv = (await import("iconv-lite")).default;
  if (!iconv.encodingExists(encoding)) {
    throw new IntakeError("invalid_option", `${quote(encoding)} is not a known encoding. Try windows-1252 or utf-16.`);
  }
  return iconv;
}

async function* decoded(chunks: OpenBytes["chunks"], encoding: string): AsyncIterable<Uint8Array> {
  const decoder = (await loadEncoding(encoding)).getDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.write(Buffer.from(chunk)));
  yield Buffer.from(decoder.end() ?? "");
}

async function* each(chunks: OpenBytes["chunks"]): AsyncGenerator<Uint8Array> {
  yield* chunks;
}

/** A file's text as UTF-8, looked at in stretches whose size the reader picks, so that chunk sizes never show. */
export class Feed {
  private readonly queue: Uint8Array[] = [];
  private queued = 0;
  private ended = false;

  private constructor(
    readonly name: string,
    private readonly opened: OpenBytes,
    private readonly chunks: AsyncGenerator<Uint8Array>,
    /** The offset of the next byte. */
    public offset: number,
    /** The encoding that the text was converted from. */
    readonly encoding: string | undefined,
  ) {}

  static async open(source: ByteSource, options: { signal: AbortSignal; start?: number; encoding?: string }) {
    const { signal, start = 0 } = options;
    const encoding = /^utf-?8$/i.test(options.encoding ?? "utf8") ? undefined : options.encoding;
    const opened = await source.open({ start, signal }).catch((cause) => {
      throw readFault(source.name, cause);
    });
    const chunks = each(encoding ? decoded(opened.chunks, encoding) : opened.chunks);
    const feed = new Feed(source.name, opened, chunks, start, encoding);
    if (start === 0 && (await feed.peek(BOM.length)).bytes.equals(BOM)) feed.skip(BOM.length);
    return feed;
  }

  /** The file's size, where offsets can be compared with it. */
  get size(): number | undefined {
    return this.encoding ? undefined : this.opened.size;
  }

  /** The next `length` bytes, and whether they are all that is left. */
  async peek(length: number): Promise<{ bytes: Buffer; final: boolean }> {
    while (this.queued <= length && !this.ended) {
      const { done, value } = await this.chunks.next().catch((cause) => {
        throw readFault(this.name, cause);
      });
      if (done) this.ended = true;
      else {
        this.queue.push(value);
        this.queued += value.length;
      }
    }
    const bytes = Buffer.allocUnsafe(Math.min(length, this.queued));
    for (let at = 0, i = 0; at < bytes.length; at += this.queue[i++].length) {
      bytes.set(this.queue[i].subarray(0, bytes.length - at), at);
    }
    return { bytes, final: this.queued <= length };
  }

  skip(length: number): void {
    this.offset += length;
    this.queued -= length;
    let left = length;
    let whole = 0;
    while (whole < this.queue.length && this.queue[whole].length <= left) left -= this.queue[whole++].length;
    this.queue.splice(0, whole);
    if (left > 0) this.queue[0] = this.queue[0].subarray(left);
  }

  async close(): Promise<void> {
    await this.chunks.return(undefined);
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
  return `has ${counted(count, "column")}, and the limit is ${limit}. If that is right, raise --max-columns (limits.columns).`;
}
