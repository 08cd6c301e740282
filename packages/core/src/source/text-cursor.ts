import { allocate, indexOfBytes, isUtf8, toBase64, utf8Bytes, utf8Text } from "../bytes/bytes.js";
import type { Origin, Problem } from "../rejection/rejection.js";
import { foreignEncoding, loadEncoding } from "./encoding.js";
import { type ByteSource, type OpenBytes, type RandomAccess, readFault } from "./input.js";

/** The size of the head, from which a file's layout and spellings are settled. */
export const HEAD_BYTES = 256 * 1024;
/** The size of later batches: small enough that their rows die young. */
export const BATCH_BYTES = 96 * 1024;

const BOM = [0xef, 0xbb, 0xbf];
const REPLACEMENT = [0xef, 0xbf, 0xbd];

/** The bytes that lie ahead of a cursor. */
export interface Ahead {
  bytes: Uint8Array;
  /** They are all that is left. */
  final: boolean;
}

async function* asUtf8(chunks: OpenBytes["chunks"], encoding: string | undefined): AsyncGenerator<Uint8Array> {
  if (!encoding) return yield* chunks;
  const decoder = (await loadEncoding(encoding))();
  for await (const chunk of chunks) yield utf8Bytes(decoder.write(chunk));
  yield utf8Bytes(decoder.end());
}

/** A file's text as UTF-8, looked at in stretches whose size the reader picks, so that chunk sizes never show. */
export class TextCursor {
  /** The chunks that have come and are not skipped yet. A file with random access needs none, which spares a copy. */
  private readonly queue: Uint8Array[] = [];
  private queued = 0;
  private ended = false;

  private constructor(
    readonly name: string,
    private readonly from: RandomAccess | AsyncGenerator<Uint8Array>,
    /** The file's size, where offsets can be compared with it. Those in converted text cannot. */
    readonly size: number | undefined,
    /** The offset of the next byte. */
    public offset: number,
    /** The encoding that the text was converted from. */
    readonly encoding: string | undefined,
  ) {}

  static async open(
    source: ByteSource,
    { signal, start = 0, encoding: named }: { signal: AbortSignal; start?: number; encoding?: string },
  ): Promise<TextCursor> {
    const encoding = foreignEncoding(named);
    let cursor: TextCursor;
    try {
      const from = (!encoding && (await source.randomAccess?.())) || (await source.open({ start, signal }));
      const bytes = "chunks" in from ? asUtf8(from.chunks, encoding) : from;
      cursor = new TextCursor(source.name, bytes, encoding ? undefined : from.size, start, encoding);
    } catch (cause) {
      throw readFault(source.name, cause);
    }
    if (start === 0 && indexOfBytes((await cursor.peek(BOM.length)).bytes, BOM) === 0) cursor.skip(BOM.length);
    return cursor;
  }

  /** The next `length` bytes. A failure closes the file. */
  async peek(length: number): Promise<Ahead> {
    const { from } = this;
    try {
      if (!("readAt" in from)) return await this.fromChunks(from, length);
      const bytes = allocate(length + 1);
      const filled = await from.readAt(bytes, this.offset);
      return { bytes: bytes.subarray(0, Math.min(filled, length)), final: filled <= length };
    } catch (cause) {
      await this.close();
      throw readFault(this.name, cause);
    }
  }

  private async fromChunks(chunks: AsyncGenerator<Uint8Array>, length: number): Promise<Ahead> {
    while (this.queued <= length && !this.ended) {
      const { done, value } = await chunks.next();
      if (done) this.ended = true;
      else {
        this.queue.push(value);
        this.queued += value.length;
      }
    }
    const bytes = allocate(Math.min(length, this.queued));
    for (let at = 0, i = 0; at < bytes.length; at += this.queue[i++].length) {
      bytes.set(this.queue[i].subarray(0, bytes.length - at), at);
    }
    return { bytes, final: this.queued <= length };
  }

  /** Moves on past bytes that `peek` has shown. */
  skip(length: number): void {
    this.offset += length;
    if ("readAt" in this.from) return;
    this.queued -= length;
    let left = length;
    let whole = 0;
    while (whole < this.queue.length && this.queue[whole].length <= left) left -= this.queue[whole++].length;
    this.queue.splice(0, whole);
    if (left > 0) this.queue[0] = this.queue[0].subarray(left);
  }

  async close(): Promise<void> {
    await ("readAt" in this.from ? this.from.close() : this.from.return(undefined));
  }

  /** A converter marks the bytes that it cannot read with U+FFFD, so that counts as invalid too. */
  isText(bytes: Uint8Array): boolean {
    return this.encoding ? indexOfBytes(bytes, REPLACEMENT) < 0 : isUtf8(bytes);
  }

  notText(): Problem {
    const fix = "Name the file's encoding with --encoding, or encoding in the Table";
    const message = `This line is not valid ${this.encoding ?? "UTF-8"}. ${fix}, such as windows-1252.`;
    return { code: "invalid_encoding", message };
  }
}

/** A record's text for the quarantine. Bytes that are not valid text are also kept exactly. */
export function rawOf(bytes: Uint8Array): Pick<Origin, "raw" | "rawBase64"> {
  return isUtf8(bytes) ? { raw: utf8Text(bytes) } : { raw: utf8Text(bytes), rawBase64: toBase64(bytes) };
}
