import { once } from "node:events";
import { pipeline, Readable } from "node:stream";
import type { Target } from "../sink/target.js";
import type { OpenBytes } from "../source/input.js";

/** Unpacks as it reads. An archive that is cut short or corrupt is an error. */
export async function gunzip(chunks: OpenBytes["chunks"], _signal: AbortSignal): Promise<AsyncIterable<Uint8Array>> {
  const { createGunzip } = await import("node:zlib");
  // A failure on either side destroys the gunzip stream, and so reaches its reader.
  return pipeline(Readable.from(chunks, { objectMode: false }), createGunzip({ chunkSize: 128 * 1024 }), () => {});
}

export function gzipped(target: Target): Target {
  return {
    name: target.name,
    async open(context) {
      const { createGzip } = await import("node:zlib");
      const inner = await target.open(context);
      const gzip = createGzip({ chunkSize: 128 * 1024 });
      const packed: Buffer[] = [];
      gzip.on("data", (chunk) => packed.push(chunk));
      let empty = true;
      const drain = async (): Promise<void> => {
        for (const chunk of packed.splice(0)) await inner.write(chunk);
      };
      return {
        async write(bytes) {
          empty = false;
          await new Promise<void>((resolve, reject) =>
            gzip.write(bytes, (error) => (error ? reject(error) : resolve())),
          );
          await drain();
        },
        async prepare() {
          await once(gzip.end(), "end");
          if (!(empty && context.quarantine)) await drain();
          await inner.prepare?.();
        },
        commit: () => inner.commit(),
        retract: async () => inner.retract?.(),
        abort() {
          gzip.destroy();
          return inner.abort();
        },
      };
    },
  };
}
