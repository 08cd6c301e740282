import { BATCH_GROWTH } from "#platform";
import { allocate, concatBytes, indexOfBytes, isUtf8, toBase64, utf8Text } from "../bytes/bytes.js";
import type { Origin, Problem } from "../rejection/rejection.js";
import { quote } from "../rejection/wording.js";
import { foreignEncoding, loadEncoding } from "./encoding.js";
import { type ByteSource, type OpenBytes, type RandomAccess, readFault } from "./input.js";
import { Conversion } from "./text-conversion.js";

/** The size of the head, from which a file's layout and spellings are settled. */
export const HEAD_BYTES = 256 * 1024;
/** The size of later batches: small enough that their rows die young. */
export const BATCH_BYTES = 96 * 1024;
const LARGE_FILE_BYTES = 4 * 1024 * 1024;
/** How much of what it has passed a cursor keeps, since a line is judged with those above it. */
export const BEHIND_BYTES = 4096;

const BOM = [0xef, 0xbb, 0xbf];

/** The bytes that lie ahead of a cursor. */
export interface Ahead {
  bytes: Uint8Array;
  /** They are all that is left. */
  final: boolean;
}

async function* each(chunks: OpenBytes["chunks"]): AsyncGenerator<Uint8Array> {
  yield* chunks;
}

/** A file's text as UTF-8, looked at in stretches whose size the reader picks, so that chunk sizes never show. */
export class TextCursor {
  /** The chunks that have come and are not skipped yet. A file with random access needs none, which spares a copy. */
  private readonly queue: Uint8Array[] = [];
  private queued = 0;
  private ended = false;
  /** What `peek` has last shown, from the cursor on. */
  private shown: Uint8Array = new Uint8Array(0);
  /** @internal The last `BEHIND_BYTES` before the cursor, or all of them near the start of the file. */
  behind: Uint8Array = new Uint8Array(0);

  private constructor(
    readonly name: string,
    private readonly from: RandomAccess | AsyncGenerator<Uint8Array>,
    /** The file's size, where offsets can be compared with it. Those in converted text cannot. */
    readonly size: number | undefined,
    /** The offset of the next byte. */
    public offset: number,
    /** The encoding that the text was converted from. */
    readonly encoding: string | undefined,
    private readonly conversion: Conversion | undefined,
    /** @internal Opens another cursor on the same file. */
    readonly again: (start: number) => Promise<TextCursor>,
    /** @internal Whether `again` works. */
    readonly canGoBack: boolean,
  ) {}

  static async open(
    source: ByteSource,
    { signal, start = 0, encoding: named }: { signal: AbortSignal; start?: number; encoding?: string },
  ): Promise<TextCursor> {
    const encoding = foreignEncoding(named);
    const early = Math.max(0, start - BEHIND_BYTES);
    let cursor: TextCursor;
    try {
      const conversion = encoding ? new Conversion(await loadEncoding(encoding)) : undefined;
      const from = (!encoding && (await source.randomAccess?.())) || (await source.open({ start: early, signal }));
      const bytes = "chunks" in from ? (conversion?.convert(from.chunks) ?? each(from.chunks)) : from;
      const again = (at: number): Promise<TextCursor> => TextCursor.open(source, { signal, start: at });
      const [size, canGoBack] = [encoding ? undefined : from.size, !("chunks" in from) || start > 0];
      cursor = new TextCursor(source.name, bytes, size, early, encoding, conversion, again, canGoBack);
    } catch (cause) {
      throw readFault(source.name, cause);
    }
    const { bytes } = await cursor.peek(Math.max(BOM.length, start - early));
    const marked = early === 0 && indexOfBytes(bytes.subarray(0, BOM.length), BOM) === 0;
    cursor.skip(Math.max(start - early, marked && start === 0 ? BOM.length : 0));
    if (marked) cursor.behind = cursor.behind.subarray(BOM.length);
    return cursor;
  }

  /** @internal The size of the next batch, where the lane may read it. A stream's stay small, since its rows may be awaited. */
  get batchBytes(): number {
    return this.size && this.offset > LARGE_FILE_BYTES ? BATCH_GROWTH * BATCH_BYTES : BATCH_BYTES;
  }

  /** The next `length` bytes. A failure closes the file. */
  async peek(length: number): Promise<Ahead> {
    const ahead = await this.read(length);
    this.shown = ahead.bytes;
    return ahead;
  }

  private async read(length: number): Promise<Ahead> {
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
    // It is a copy, since a view would keep the whole batch alive.
    const passed = this.shown.subarray(Math.max(0, length - BEHIND_BYTES), length);
    this.behind = concatBytes(length < BEHIND_BYTES ? [this.behind, passed] : [passed]).subarray(-BEHIND_BYTES);
    this.shown = this.shown.subarray(length);
    this.conversion?.forget(this.offset);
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

  isText(bytes: Uint8Array): boolean {
    return this.conversion?.isText(bytes) ?? isUtf8(bytes);
  }

  /** What is wrong with bytes that are no text. */
  notText(bytes: Uint8Array): Problem {
    const garbled = this.conversion?.garbledIn(bytes);
    const fix = "Name the file's encoding with `encoding` (a Table takes it too)";
    const message = garbled
      ? `This line has ${quote(garbled)}, which is how UTF-8 looks when it is read as ${this.encoding}. If the file is UTF-8, give \`encoding: "utf-8"\`, or take encoding out of the Table.`
      : `This line is not valid ${this.encoding ?? "UTF-8"}. ${fix}${this.encoding ? "" : ", such as windows-1252"}.`;
    return { code: "invalid_encoding", message };
  }

  /** The quarantine's text for whole lines at an offset that was not long ago ahead. It keeps the file's own bytes of invalid ones. */
  rawAt(bytes: Uint8Array, offset: number): Pick<Origin, "raw" | "rawBase64"> {
    const original = this.isText(bytes) ? undefined : this.conversion?.originalOf(offset, offset + bytes.length);
    return original ? { raw: utf8Text(bytes), rawBase64: toBase64(original) } : rawOf(bytes);
  }
}

/** A record's text for the quarantine. Bytes that are not valid text are also kept exactly. */
export function rawOf(bytes: Uint8Array): Pick<Origin, "raw" | "rawBase64"> {
  return isUtf8(bytes) ? { raw: utf8Text(bytes) } : { raw: utf8Text(bytes), rawBase64: toBase64(bytes) };
}
