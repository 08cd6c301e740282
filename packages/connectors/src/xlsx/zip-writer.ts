import { PassThrough, type Readable } from "node:stream";
import type { ByteWriter } from "@intake/core";
import { unlessAborted } from "@intake/core/waiting";
import yazl from "yazl";

/** A fixed time, so that the same rows give the same bytes. A zip's clock is local. */
const STAMP = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true, compressionLevel: 3 };

/** A zip archive whose first part is streamed. */
export class ZipWriter {
  private readonly zip = new yazl.ZipFile();
  private readonly streamed = new PassThrough({ highWaterMark: 1024 * 1024 });
  private readonly failure = new AbortController();
  private readonly pumping: Promise<void>;

  constructor(firstPart: string, writer: ByteWriter) {
    this.zip.addReadStream(this.streamed, firstPart, STAMP);
    this.zip.on("error", (error) => this.failure.abort(error));
    this.pumping = this.pump(writer).catch((error) => this.failure.abort(error));
  }

  private async pump(writer: ByteWriter): Promise<void> {
    for await (const chunk of this.zip.outputStream) await writer.write(chunk as Buffer);
  }

  /** Adds to the first part, and waits while the Target is behind. */
  async write(text: string): Promise<void> {
    await unlessAborted(new Promise((resolve) => this.streamed.write(text, resolve)), this.failure.signal);
  }

  async end(otherParts: Record<string, string>): Promise<void> {
    this.streamed.end();
    for (const [part, xml] of Object.entries(otherParts)) this.zip.addBuffer(Buffer.from(xml), part, STAMP);
    this.zip.end();
    await unlessAborted(this.pumping, this.failure.signal);
    this.failure.signal.throwIfAborted();
  }

  /** Nothing is written after this. */
  destroy(): void {
    (this.zip.outputStream as Readable).destroy();
  }
}
