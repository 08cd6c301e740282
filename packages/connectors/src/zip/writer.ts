import type { ByteWriter, SinkContext } from "@intake/core";
import { gzipped } from "@intake/core/formats";
import { concatBytes, utf8Bytes } from "@intake/core/reading";
import { viewOf } from "../binary/bytes.js";
import { IN_ZIP64, packed, SIGNATURES } from "./directory.js";

const [GZIP_HEADER_BYTES, GZIP_TRAILER_BYTES] = [10, 8];
const DESCRIPTOR = 0x08074b50;
/** 2000-01-01, so that the same rows give the same bytes. */
const DOS_DAY = (20 << 9) | (1 << 5) | 1;

/** The version needed, flags (sizes follow the data, and names are UTF-8), Deflate, and the time. */
const entryKind = (version: number): Uint8Array => packed([2, version], [2, 0x808], [2, 8], [2, 0], [2, DOS_DAY]);

interface OpenEntry {
  name: Uint8Array;
  offset: number;
  dataOffset: number;
  size: number;
  gzip: ByteWriter;
}

/** Streams a zip archive, one entry after another. Each is what the platform's gzip gives, less its frame. */
export class ZipWriter {
  private readonly directory: Uint8Array[] = [];
  private packing: Promise<void> | undefined;
  private count = 0;
  private offset = 0;
  private aborted = false;
  private entry: OpenEntry | undefined;
  /** The last bytes of the gzip so far. At its end they are its trailer, which has the CRC. */
  private held: Uint8Array = new Uint8Array(0);

  constructor(
    private readonly out: ByteWriter,
    private readonly context: SinkContext,
  ) {}

  private async emit(...parts: Uint8Array[]): Promise<void> {
    const bytes = parts.length === 1 ? parts[0] : concatBytes(parts);
    this.offset += bytes.length;
    if (this.offset >= IN_ZIP64) throw new Error("A workbook cannot be larger than 4 GiB.");
    if (bytes.length > 0 && !this.aborted) await this.out.write(bytes);
  }

  async startEntry(path: string): Promise<void> {
    const [name, { offset }] = [utf8Bytes(path), this];
    await this.emit(packed([4, SIGNATURES.local]), entryKind(20), new Uint8Array(12), packed([4, name.length]), name);
    let header = GZIP_HEADER_BYTES;
    this.held = new Uint8Array(0);
    const write = (chunk: Uint8Array): Promise<void> => {
      const bytes = concatBytes([this.held, chunk.subarray(header)]);
      header = Math.max(0, header - chunk.length);
      this.held = bytes.subarray(-GZIP_TRAILER_BYTES);
      return this.emit(bytes.subarray(0, -GZIP_TRAILER_BYTES));
    };
    const unframed: ByteWriter = { write, commit: async () => {}, abort: async () => {} };
    const gzip = await gzipped({ name: path, open: async () => unframed }).open(this.context);
    this.entry = { name, offset, dataOffset: this.offset, size: 0, gzip };
  }

  /** Adds to the open entry. It waits only for the text before, so that the caller can make the next meanwhile. */
  async write(text: string): Promise<void> {
    const [entry, bytes] = [this.entry as OpenEntry, utf8Bytes(text)];
    entry.size += bytes.length;
    await this.packing;
    this.packing = Promise.resolve(entry.gzip.write(bytes));
    // The next call meets a failure, if there is one.
    this.packing.catch(() => {});
  }

  async endEntry(): Promise<void> {
    const { name, offset, dataOffset, size, gzip } = this.entry as OpenEntry;
    await this.packing;
    await gzip.prepare?.();
    const [crc, packedSize, wide] = [viewOf(this.held).getUint32(0, true), this.offset - dataOffset, size >= IN_ZIP64];
    await this.emit(packed([4, DESCRIPTOR], [4, crc], [wide ? 8 : 4, packedSize], [wide ? 8 : 4, size]));
    const extras = wide ? packed([2, 1], [2, 8], [8, size]) : packed();
    this.directory.push(
      packed([4, SIGNATURES.entry], [2, 45]),
      entryKind(wide ? 45 : 20),
      packed([4, crc], [4, packedSize], [4, Math.min(size, IN_ZIP64)], [2, name.length], [2, extras.length]),
      concatBytes([new Uint8Array(10), packed([4, offset]), name, extras]),
    );
    this.count++;
  }

  async end(): Promise<void> {
    const [directory, count, offset] = [concatBytes(this.directory), this.count, this.offset];
    const end = packed([4, SIGNATURES.end], [4, 0], [2, count], [2, count], [4, directory.length], [4, offset], [2, 0]);
    await this.emit(directory, end);
  }

  /** Nothing is written after this. */
  async abort(): Promise<void> {
    this.aborted = true;
    await this.entry?.gzip.abort();
  }
}
