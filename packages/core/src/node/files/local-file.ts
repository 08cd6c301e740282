import { fstatSync, readSync, type Stats } from "node:fs";
import { type FileHandle, mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inputChanged } from "../../rejection/error.js";
import type { OpenBytes, RandomAccess } from "../../source/input.js";

const CHUNK = 256 * 1024;

/** A path that is open for reading: a plain file, or else a pipe or device. */
export class LocalFile implements RandomAccess {
  private readonly stats: Stats;
  readonly size: number;

  constructor(
    private readonly path: string,
    private readonly handle: FileHandle,
  ) {
    this.stats = fstatSync(handle.fd);
    this.size = this.stats.size;
  }

  static async open(path: string): Promise<LocalFile> {
    return new LocalFile(path, await open(path));
  }

  /** Reads a path to its end. It is opened only once the first chunk is asked for. */
  static async *chunks(path: string, start: number): AsyncIterable<Uint8Array> {
    const file = await LocalFile.open(path);
    try {
      for (let position = start; ; ) {
        const at = file.stats.isFile() ? position : null;
        const { buffer, bytesRead } = await file.handle.read(Buffer.allocUnsafe(CHUNK), 0, CHUNK, at);
        if (bytesRead === 0) return file.refuseChange();
        position += bytesRead;
        yield buffer.subarray(0, bytesRead);
      }
    } finally {
      await file.close();
    }
  }

  /** Synchronous, since reading from the page cache is quicker than asking another thread. */
  readAt(bytes: Uint8Array, position: number): number {
    for (let filled = 0; ; ) {
      const length = readSync(this.handle.fd, bytes, filled, bytes.length - filled, position + filled);
      filled += length;
      if (filled === bytes.length) return filled;
      if (length > 0) continue;
      this.refuseChange();
      return filled;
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

/** Copies bytes to a file with no name, which nobody else can open and which even a killed run does not leave behind. */
export async function spool(chunks: OpenBytes["chunks"], signal: AbortSignal): Promise<RandomAccess> {
  const folder = await mkdtemp(join(tmpdir(), "intake-"));
  const handle = await open(join(folder, "input"), "w+", 0o600).finally(() => rm(folder, { recursive: true }));
  try {
    for await (const chunk of chunks) {
      signal.throwIfAborted();
      await handle.appendFile(chunk);
    }
    return new LocalFile("A temporary file", handle);
  } catch (error) {
    await handle.close();
    throw error;
  }
}
