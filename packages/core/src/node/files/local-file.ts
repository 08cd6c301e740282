import { fstatSync, readSync, type Stats } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { inputChanged } from "../../rejection/error.js";

const CHUNK = 256 * 1024;

/** A path that is open for reading: a plain file, or else a pipe or device. */
export class LocalFile {
  private constructor(
    private readonly path: string,
    private readonly handle: FileHandle,
    readonly stats: Stats,
  ) {}

  static async open(path: string): Promise<LocalFile> {
    const handle = await open(path);
    return new LocalFile(path, handle, fstatSync(handle.fd));
  }

  /** Fills `bytes` from a plain file, short of its end. From the page cache that is quicker than asking another thread. */
  readAt(bytes: Buffer, position: number): number {
    for (let filled = 0; ; ) {
      const length = readSync(this.handle.fd, bytes, filled, bytes.length - filled, position + filled);
      filled += length;
      if (filled === bytes.length) return filled;
      if (length > 0) continue;
      this.refuseChange();
      return filled;
    }
  }

  /** Reads to the end, and closes the file. */
  async *chunks(start: number): AsyncIterable<Uint8Array> {
    try {
      for (let position = start; ; ) {
        const at = this.stats.isFile() ? position : null;
        const { buffer, bytesRead } = await this.handle.read(Buffer.allocUnsafe(CHUNK), 0, CHUNK, at);
        if (bytesRead === 0) return this.refuseChange();
        position += bytesRead;
        yield buffer.subarray(0, bytesRead);
      }
    } finally {
      await this.close();
    }
  }

  private refuseChange(): void {
    const { size, mtimeMs } = fstatSync(this.handle.fd);
    if (!this.stats.isFile() || (size === this.stats.size && mtimeMs === this.stats.mtimeMs)) return;
    throw inputChanged(this.path);
  }

  close(): Promise<void> {
    return this.handle.close();
  }
}
