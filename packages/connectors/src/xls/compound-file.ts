// The container of [MS-CFB]: a small file system, whose streams are chains of sectors.
import type { RandomAccess } from "@intake/core";
import { allocate } from "@intake/core/reading";
import { bytesAt, viewOf } from "../binary/bytes.js";

const HEADER_BYTES = 512;
const ENTRY_BYTES = 128;
const MINI_SECTOR_BYTES = 64;
/** A shorter stream lies in the mini sectors, which are cut from the root's own stream. */
const LEAST_FULL_STREAM = 4096;
/** Numbers from here up mark the end of a chain, a free sector or no entry. */
const FIRST_MARK = 0xfffffffa;
const STREAM = 2;

/** Where a stream starts, and its bytes. */
export interface Stream {
  start: number;
  size: number;
}

function wordsOf(bytes: Uint8Array): Uint32Array {
  const view = viewOf(bytes);
  return new Uint32Array(bytes.length >> 2).map((_, i) => view.getUint32(4 * i, true));
}

/** The sectors of a chain: `count` of them, or all. */
function chainOf(table: Uint32Array, start: number, count = Number.POSITIVE_INFINITY): number[] {
  const [sectors, seen]: [number[], Uint8Array] = [[], new Uint8Array(table.length)];
  for (let sector = start; sectors.length < count; sector = table[sector]) {
    if (sector >= FIRST_MARK && count === Number.POSITIVE_INFINITY) break;
    if (seen[sector]++ !== 0) throw new Error("a chain of its sectors is broken");
    sectors.push(sector);
  }
  return sectors;
}

/** It reads only the streams that are asked for, and throws a plain Error where the file is damaged. */
export class CompoundFile {
  /** Those at the top, by name in lower case. An embedded document has its own further down. */
  readonly streams = new Map<string, Stream>();
  private readonly sectorBytes: number;
  private table: Uint32Array = new Uint32Array(0);
  private root: Stream = { start: 0, size: 0 };

  private constructor(
    private readonly file: RandomAccess,
    private readonly header: DataView,
  ) {
    this.sectorBytes = 2 ** header.getUint16(30, true);
    if (this.sectorBytes !== 512 && this.sectorBytes !== 4096) throw new Error("its header is broken");
  }

  static async open(file: RandomAccess): Promise<CompoundFile> {
    const header = await bytesAt(file, 0, HEADER_BYTES);
    const opened = new CompoundFile(file, viewOf(header));
    await opened.readTable([...wordsOf(header.subarray(76))]);
    await opened.readDirectory();
    return opened;
  }

  /** The header lists the first sectors of the table, and a chain of its own the rest. */
  private async readTable(listed: number[]): Promise<void> {
    const { header, file, sectorBytes } = this;
    // No more of it is needed than covers the file, whatever the header claims.
    const count = Math.min(header.getUint32(44, true), Math.ceil((4 * file.size) / sectorBytes ** 2));
    for (let next = header.getUint32(68, true); listed.length < count; next = listed.pop() as number)
      listed.push(...wordsOf(await this.bytesOf([next])));
    this.table = wordsOf(await this.bytesOf(listed.slice(0, count)));
  }

  private async readDirectory(): Promise<void> {
    const view = viewOf(await this.bytesOf(chainOf(this.table, this.header.getUint32(48, true))));
    const word = (entry: number, at: number): number => {
      if ((entry + 1) * ENTRY_BYTES > view.byteLength) throw new Error("its directory is broken");
      return view.getUint32(entry * ENTRY_BYTES + at, true);
    };
    const streamOf = (entry: number): Stream => ({ start: word(entry, 116), size: word(entry, 120) });
    this.root = streamOf(0);
    // The root's children are a tree of siblings. A Set visits what is added to it, and each only once.
    const entries = new Set([word(0, 76)]);
    for (const entry of entries) {
      if (entry >= FIRST_MARK) continue;
      entries.add(word(entry, 68)).add(word(entry, 72));
      const units = Array.from({ length: 32 }, (_, i) => word(entry, 2 * i) & 0xffff);
      const [name] = String.fromCharCode(...units).split("\0");
      if ((word(entry, 66) & 0xff) === STREAM) this.streams.set(name.toLowerCase(), streamOf(entry));
    }
  }

  /** Sectors that follow one another are read in one go. The file's last one may be short. */
  private async bytesOf(sectors: readonly number[], size = sectors.length * this.sectorBytes): Promise<Uint8Array> {
    const { file, sectorBytes } = this;
    if (size > file.size) throw new Error("it points past its own end");
    const bytes = allocate(size);
    for (let from = 0, to = 1; from < sectors.length; from = to++) {
      while (sectors[to] === sectors[to - 1] + 1) to++;
      const [part, at] = [bytes.subarray(from * sectorBytes, to * sectorBytes), (sectors[from] + 1) * sectorBytes];
      if (at + part.length > file.size || (await file.readAt(part, at)) < part.length)
        throw new Error("it points past its own end");
    }
    return bytes;
  }

  private full({ start, size }: Stream): Promise<Uint8Array> {
    return this.bytesOf(chainOf(this.table, start, Math.ceil(size / this.sectorBytes)), size);
  }

  async read(stream: Stream): Promise<Uint8Array> {
    const { start, size } = stream;
    if (size >= LEAST_FULL_STREAM) return this.full(stream);
    const table = wordsOf(await this.bytesOf(chainOf(this.table, this.header.getUint32(60, true))));
    const [all, bytes] = [await this.full(this.root), new Uint8Array(size)];
    for (const [i, sector] of chainOf(table, start, Math.ceil(size / MINI_SECTOR_BYTES)).entries()) {
      const [at, length] = [sector * MINI_SECTOR_BYTES, Math.min(MINI_SECTOR_BYTES, size - i * MINI_SECTOR_BYTES)];
      if (at + length > all.length) throw new Error("it points past its own end");
      bytes.set(all.subarray(at, at + length), i * MINI_SECTOR_BYTES);
    }
    return bytes;
  }
}
