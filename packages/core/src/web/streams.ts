import type { OutputStream, Target } from "../sink/target.js";
import { type OpenBytes, streamChunks } from "../source/input.js";

/** Unpacks as it reads. An archive that is cut short or corrupt is an error. */
export async function gunzip(chunks: OpenBytes["chunks"], signal: AbortSignal): Promise<AsyncIterable<Uint8Array>> {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  const pour = async (): Promise<void> => {
    for await (const chunk of chunks) await writer.write(chunk as Uint8Array<ArrayBuffer>);
    await writer.close();
  };
  // A failure on either side reaches the reader of the unpacked bytes.
  pour().catch((cause) => writer.abort(cause).catch(() => {}));
  return streamChunks(readable, signal);
}

export function gzipped(target: Target): Target {
  return {
    name: target.name,
    async open(context) {
      const inner = await target.open(context);
      const { readable, writable } = new CompressionStream("gzip");
      const writer = writable.getWriter();
      let empty = true;
      const write = (bytes: Uint8Array) => (empty && context.quarantine ? undefined : inner.write(bytes));
      const drained = readable.pipeTo(new WritableStream({ write }));
      drained.catch(() => {});
      return {
        write(bytes) {
          empty = false;
          return writer.write(bytes.slice());
        },
        async prepare() {
          await Promise.all([drained, writer.close()]);
          await inner.prepare?.();
        },
        commit: () => inner.commit(),
        async abort() {
          writer.abort().catch(() => {});
          await inner.abort();
        },
      };
    },
  };
}

/** Writes to a stream as rows come, so it cannot take them back. A failed run aborts the stream rather than close it. */
export function streamTarget(stream: OutputStream): Target {
  return {
    name: "the output stream",
    async open() {
      const writer = (stream as WritableStream<Uint8Array>).getWriter();
      return {
        write: (bytes) => writer.write(bytes.slice()),
        commit: () => writer.close(),
        abort: () => writer.abort(),
      };
    },
  };
}
