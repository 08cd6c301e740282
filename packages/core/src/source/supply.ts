import type { LocalFile } from "../node/files/local-file.js";
import { IntakeError } from "../rejection/error.js";
import { quote } from "../rejection/wording.js";
import type { ByteSource, OpenBytes } from "./input.js";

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

/** The bytes that lie ahead, in stretches of any length. */
export interface Supply {
  readonly size: number | undefined;
  /** The next `length` bytes, which lie at `offset`, and whether they are all that is left. */
  peek(length: number, offset: number): Promise<Stretch> | Stretch;
  skip?(length: number): void;
  close(): Promise<unknown>;
}

export interface Stretch {
  bytes: Buffer;
  final: boolean;
}

/** A plain file is read stretch by stretch, which spares a copy. */
function fileSupply(file: LocalFile): Supply {
  return {
    size: file.stats.size,
    peek(length, offset) {
      const bytes = Buffer.allocUnsafe(length + 1);
      const filled = file.readAt(bytes, offset);
      return { bytes: bytes.subarray(0, Math.min(filled, length)), final: filled <= length };
    },
    close: () => file.close(),
  };
}

async function* each(chunks: OpenBytes["chunks"]): AsyncGenerator<Uint8Array> {
  yield* chunks;
}

class ChunkSupply implements Supply {
  private readonly chunks: AsyncGenerator<Uint8Array>;
  private readonly queue: Uint8Array[] = [];
  private queued = 0;
  private ended = false;

  constructor(
    private readonly opened: OpenBytes,
    private readonly encoding: string | undefined,
  ) {
    this.chunks = each(encoding ? decoded(opened.chunks, encoding) : opened.chunks);
  }

  /** Offsets in converted text cannot be compared with the file's size. */
  get size(): number | undefined {
    return this.encoding ? undefined : this.opened.size;
  }

  async peek(length: number): Promise<Stretch> {
    while (this.queued <= length && !this.ended) {
      const { done, value } = await this.chunks.next();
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
    this.queued -= length;
    let left = length;
    let whole = 0;
    while (whole < this.queue.length && this.queue[whole].length <= left) left -= this.queue[whole++].length;
    this.queue.splice(0, whole);
    if (left > 0) this.queue[0] = this.queue[0].subarray(left);
  }

  close(): Promise<unknown> {
    return this.chunks.return(undefined);
  }
}

export interface FeedOptions {
  signal: AbortSignal;
  start?: number;
  encoding?: string;
}

export async function supplyOf(source: ByteSource, { signal, start = 0, encoding }: FeedOptions): Promise<Supply> {
  if (source.openFile && source.seekable && !encoding) return fileSupply(await source.openFile());
  return new ChunkSupply(await source.open({ start, signal }), encoding);
}
