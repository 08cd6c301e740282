import { type FormatInput, IntakeError, type RandomAccess } from "@intake/core";
import { archiveTooLarge, gunzip } from "@intake/core/formats";
import { quote } from "@intake/core/wording";
import { bytesAt, viewOf } from "../binary/bytes.js";
import { damagedFile, encrypted } from "./damaged-file.js";
import { packed, readDirectory, SIGNATURES, type ZipEntry } from "./directory.js";

const [STORED, DEFLATED] = [0, 8];
const READ_BYTES = 256 * 1024;
/** A browser inflates each piece in one go, to as much as a thousand times its size. */
const PIECE_BYTES = 32 * 1024;
/** Text that is made from a larger chunk is too large to die young. */
const CHUNK_BYTES = 64 * 1024;
const GZIP_HEADER = [0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0xff];

/** The head of a deflate block that holds its bytes as they are. */
const storedBlock = (length: number, last: 0 | 1): Uint8Array => packed([1, last], [2, length], [2, 0xffff - length]);

/** Counts bytes toward the limit on what one file unpacks to. `code` is the error's, past the limit. */
export function countUnpacked({ name, limits, unpacked }: FormatInput, bytes: number, code: string): void {
  unpacked.bytes += bytes;
  if (unpacked.bytes > limits.unzippedBytes)
    throw new IntakeError(code, archiveTooLarge(name, limits.unzippedBytes).message);
}

/** A zip archive, whose entries are streamed. Nothing is ever written under a name from it. */
export class ZipArchive {
  private readonly admitted = new Set<ZipEntry>();

  private constructor(
    readonly file: FormatInput,
    readonly entries: readonly ZipEntry[],
    private readonly access: RandomAccess,
    private readonly signal: AbortSignal,
  ) {}

  static async open(file: FormatInput, signal: AbortSignal): Promise<ZipArchive> {
    const access = await file.randomAccess();
    const entries = await readDirectory(access).catch((cause) => Promise.reject(damagedFile(file.name, cause)));
    return new ZipArchive(file, entries, access, signal);
  }

  /** Counts an entry toward the limit, once, before any of it is inflated. */
  admit(entry: ZipEntry, code: string): void {
    const { name } = this.file;
    if (entry.encrypted) throw encrypted(name);
    if (entry.method !== STORED && entry.method !== DEFLATED) {
      const message = `${name} packs ${quote(entry.name)} by a method other than Deflate. Unpack it first.`;
      throw new IntakeError("wrong_format", message);
    }
    if (!this.admitted.has(entry)) countUnpacked(this.file, entry.size, code);
    this.admitted.add(entry);
  }

  /** gzip has the same compression and checksum as zip. Framed so, an entry is inflated and checked by the platform. */
  private async *asGzip({ offset, packedSize, method, crc, size }: ZipEntry): AsyncGenerator<Uint8Array> {
    const header = viewOf(await bytesAt(this.access, offset, offset + 30));
    if (header.getUint32(0, true) !== SIGNATURES.local) throw new Error("it is not where the directory says");
    const start = offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
    yield Uint8Array.from(GZIP_HEADER);
    for (let done = 0; done < packedSize; done += READ_BYTES) {
      const bytes = await bytesAt(this.access, start + done, start + Math.min(done + READ_BYTES, packedSize));
      for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
        const piece = bytes.subarray(at, at + PIECE_BYTES);
        if (method === STORED) yield storedBlock(piece.length, 0);
        yield piece;
      }
    }
    if (method === STORED || packedSize === 0) yield storedBlock(0, 1);
    yield packed([4, crc], [4, size]);
  }

  /** The bytes of an entry that has been admitted. */
  async *bytes(entry: ZipEntry): AsyncGenerator<Uint8Array> {
    let size = 0;
    try {
      for await (const chunk of await gunzip(this.asGzip(entry), this.signal)) {
        size += chunk.length;
        if (size > entry.size || this.signal.aborted) break;
        for (let at = 0; at < chunk.length; at += CHUNK_BYTES) yield chunk.subarray(at, at + CHUNK_BYTES);
      }
    } catch (cause) {
      this.signal.throwIfAborted();
      throw damagedFile(this.file.name, new Error(`${entry.name} fails its checksum`, { cause }));
    }
    this.signal.throwIfAborted();
    if (size !== entry.size) throw damagedFile(this.file.name, `${entry.name} is not of the size that it says`);
  }
}
