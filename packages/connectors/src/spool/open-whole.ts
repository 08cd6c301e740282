import { type FileHandle, mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { type ByteSource, IntakeError } from "@intake/core";
import { readFault, refuseWrongFile } from "@intake/core/reading";

/** A file that can be read at any offset. */
export interface WholeFile {
  handle: FileHandle;
  size: number;
  /** The bytes from `start` up to `end`, in a buffer of their own. */
  slice(start: number, end: number): Promise<Buffer<ArrayBuffer>>;
}

/** A file with no name, which nobody else can open and which even a killed run does not leave behind. */
async function namelessFile(): Promise<FileHandle> {
  const folder = await mkdtemp(path.join(tmpdir(), "intake-"));
  try {
    return await open(path.join(folder, "input"), "w+", 0o600);
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function spool(bytes: ByteSource, handle: FileHandle, signal: AbortSignal): Promise<void> {
  for await (const chunk of (await bytes.open({ start: 0, signal })).chunks) {
    signal.throwIfAborted();
    await handle.appendFile(chunk);
  }
}

/**
 * Opens a format whose index is at its end, as in a zip archive. What is not a plain local file is first copied to a
 * temporary one. `signature` is how the format starts, and `kind` its name in a message. The caller closes `handle`.
 */
export async function openWhole(
  bytes: ByteSource,
  { signature, kind }: { signature: string; kind: string },
  signal: AbortSignal,
): Promise<WholeFile> {
  let opened: FileHandle | undefined;
  try {
    const local = bytes.seekable ? bytes.path : undefined;
    const handle = local === undefined ? await namelessFile() : await open(local);
    opened = handle;
    if (local === undefined) await spool(bytes, handle, signal);
    const { size } = await handle.stat();
    const slice = async (start: number, end: number): Promise<Buffer<ArrayBuffer>> => {
      if (!(start >= 0 && start <= end && end <= size)) throw new Error("it points past its own end");
      const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafeSlow(end - start), 0, end - start, start);
      if (bytesRead < end - start) throw new Error("it shrank while it was read");
      return buffer;
    };

    const head = await slice(0, Math.min(size, 1024));
    if (head.toString("latin1").startsWith(signature)) return { handle, size, slice };
    refuseWrongFile(bytes.name, head, size === head.length);
    throw new IntakeError("wrong_format", `${bytes.name} is not ${kind}. If it is CSV, add --input-format csv.`);
  } catch (cause) {
    await opened?.close();
    throw readFault(bytes.name, cause);
  }
}

export { damagedFile } from "../zip/damaged-file.js";
