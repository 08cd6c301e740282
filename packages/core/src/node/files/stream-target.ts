import { Writable } from "node:stream";
import { finished } from "node:stream/promises";
import type { ByteWriter, OutputStream, Target } from "../../sink/target.js";

/** Writes to a stream as rows come, so it cannot take them back. A failed run destroys the stream rather than end it. */
export function streamWriter(stream: Writable): ByteWriter {
  const shared = stream === process.stdout || stream === process.stderr;
  let failure: Error | undefined;
  const note = (error: Error): void => {
    failure ??= error;
  };
  stream.on("error", note);
  return {
    write: (bytes) =>
      new Promise((resolve, reject) => {
        const closed = (): void => reject(failure ?? new Error("the stream was closed"));
        stream.once("close", closed).write(Buffer.from(bytes), (error) => {
          stream.off("close", closed);
          if (error) reject(failure ?? error);
          else resolve();
        });
      }),
    async commit() {
      if (shared) stream.off("error", note);
      else await finished(stream.end(), { readable: false });
    },
    async abort() {
      if (!shared) stream.destroy();
    },
  };
}

export function streamTarget(stream: OutputStream): Target {
  const writable = (stream instanceof WritableStream ? Writable.fromWeb(stream) : stream) as Writable;
  return { name: stream === process.stdout ? "stdout" : "the output stream", open: async () => streamWriter(writable) };
}
