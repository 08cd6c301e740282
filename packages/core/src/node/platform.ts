// The platform's own primitives in Node. web/platform.ts is their plain twin, and a property test holds the two equal.
import { isUtf8 } from "node:buffer";
import { setMaxListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { ZodType } from "zod";
import * as zod from "zod/v4/core";
import type { Decoder } from "../bytes/decoder.js";

export { isUtf8 };

const asBuffer = (bytes: Uint8Array): Buffer =>
  bytes instanceof Buffer ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export const allocate = (size: number): Uint8Array => Buffer.allocUnsafeSlow(size);

export const utf8Bytes = (text: string): Uint8Array => Buffer.from(text);

export const utf8Text = (bytes: Uint8Array, start?: number, end?: number): string =>
  asBuffer(bytes).toString("utf8", start, end);

export const latin1Text = (bytes: Uint8Array, start?: number, end?: number): string =>
  asBuffer(bytes).toString("latin1", start, end);

export const writeUtf8 = (text: string, into: Uint8Array, at: number): number => asBuffer(into).write(text, at);

/** Node's own TextDecoder gets Windows-1252 wrong. */
export async function decoderFor(encoding: string): Promise<(() => Decoder) | undefined> {
  const iconv = (await import("iconv-lite")).default;
  if (!iconv.encodingExists(encoding)) return undefined;
  return () => {
    const decoder = iconv.getDecoder(encoding);
    return { write: (bytes) => decoder.write(Buffer.from(bytes)), end: () => decoder.end() ?? "" };
  };
}

/** zod has a compiler from 4.5 on. A bundler refuses `zod.compile` where that is missing, and takes this form. */
export const { compile: compileSchema } = zod as { compile?: (schema: ZodType) => ZodType };

/** How much larger the batches of a large file are. With fewer, V8 does not spend time on compiling what runs once for each. */
export const BATCH_GROWTH: number = 4;

export const nextTurn = (): Promise<void> => setImmediate();

export function allowManyListeners(signal: AbortSignal): void {
  try {
    setMaxListeners(0, signal);
  } catch {
    // It is not Node's own signal, as under jsdom, and so has no limit.
  }
}

/** `fill` is one memcpy, where `set` on shared memory goes word by word. */
export function copyInto(into: Uint8Array, bytes: Uint8Array, at: number): void {
  if (bytes.length > 0) asBuffer(into).fill(bytes, at, at + bytes.length);
}

/** What the codes of the system mean. */
export const READ_FAULTS: Record<string, [code: string, sentence: string]> = {
  ENOENT: ["file_not_found", "does not exist. Check the path."],
  ENOTDIR: ["file_not_found", "does not exist. Check the path."],
  EISDIR: ["not_a_file", "is a folder. Name a file in it."],
  EACCES: ["read_failed", "cannot be read: permission denied."],
};

export const WRITE_FAULTS: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is larger than this system allows",
  EACCES: "permission denied. Choose a folder that you can write to",
  EPERM: "permission denied. Choose a folder that you can write to",
  EROFS: "the file system is read-only",
  ENOTDIR: "a part of its path is not a folder",
  ENAMETOOLONG: "its name is too long",
  ELOOP: "its symlinks lead in a circle",
};
