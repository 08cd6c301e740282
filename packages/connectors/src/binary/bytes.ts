import type { RandomAccess } from "@intake/core";
import { allocate } from "@intake/core/reading";

/** The bytes from `start` up to `end`, in a buffer of their own. */
export async function bytesAt(file: RandomAccess, start: number, end: number): Promise<Uint8Array> {
  if (!(start >= 0 && start <= end && end <= file.size)) throw new Error("it points past its own end");
  const bytes = allocate(end - start);
  if ((await file.readAt(bytes, start)) < bytes.length) throw new Error("it shrank while it was read");
  return bytes;
}

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
