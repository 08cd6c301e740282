import { allocate, concatBytes } from "../bytes/bytes.js";
import type { ByteSource } from "./input.js";

/** A file whose first bytes have been looked at, and which can still be read from its start. */
export interface Glimpsed {
  first: Uint8Array;
  bytes: ByteSource;
  /** Lets go of a stream that was not read after all. */
  close(): Promise<unknown>;
}

/** Looks at up to `length` bytes. A stream or a download is not started twice for that. */
export async function glimpse(bytes: ByteSource, length: number, signal: AbortSignal): Promise<Glimpsed> {
  const file = await bytes.randomAccess?.();
  if (file) {
    try {
      const first = allocate(length);
      return { first: first.subarray(0, await file.readAt(first, 0)), bytes, close: async () => {} };
    } finally {
      await file.close();
    }
  }
  const { chunks, size } = await bytes.open({ start: 0, signal });
  const rest = (async function* () {
    yield* chunks;
  })();
  const seen: Uint8Array[] = [];
  for (let count = 0; count < length; ) {
    const { done, value } = await rest.next();
    if (done) break;
    seen.push(value);
    count += value.length;
  }
  const first = concatBytes(seen).subarray(0, length);
  let used = false;
  async function* again(): AsyncGenerator<Uint8Array> {
    yield* seen.splice(0);
    yield* rest;
  }
  const open: ByteSource["open"] = async (from) => {
    if (used || from.start > 0) return bytes.open(from);
    used = true;
    return { chunks: again(), size };
  };
  return { first, bytes: { ...bytes, open }, close: () => rest.return() };
}
