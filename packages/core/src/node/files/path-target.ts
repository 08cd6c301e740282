import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { IntakeError, systemCode } from "../../rejection/error.js";
import type { ByteWriter, Target } from "../../sink/target.js";
import { writeFault } from "../../sink/write-fault.js";
import { realPath } from "./real-path.js";
import { StagedFile } from "./staged-file.js";
import { streamWriter } from "./stream-target.js";

const DESCRIPTOR = /^\/(?:dev|proc\/self)\/(stdout|stderr|fd\/\d+)$/;
const READER_POLL_MS = 20;

/** The process's own stream that a path such as `/dev/stdout` names. It may be a socket, which no path can open. */
function standardStream(file: string): NodeJS.WriteStream | undefined {
  const name = DESCRIPTOR.exec(file)?.[1];
  if (name === "stdout" || name === "fd/1") return process.stdout;
  return name === "stderr" || name === "fd/2" ? process.stderr : undefined;
}

/** Waits for a named pipe's reader. A plain `open` would wait too, but nothing could then stop the process. */
async function openPipe(file: string, signal: AbortSignal): Promise<ByteWriter> {
  const { Socket } = await import("node:net");
  for (;;) {
    try {
      const fd = fs.openSync(file, fs.constants.O_WRONLY | fs.constants.O_NONBLOCK);
      const pipe = new Socket({ fd, readable: false });
      return streamWriter(pipe.on("finish", () => pipe.destroy()));
    } catch (error) {
      if (systemCode(error) !== "ENXIO") throw error;
      await sleep(READER_POLL_MS, undefined, { signal });
    }
  }
}

/**
 * A local path. Bytes are staged beside it and renamed into place on commit, through a symlink too. A pipe or device is
 * written directly. A quarantine is readable by its owner only, and is not created when it would be empty.
 */
export function pathTarget(file: string): Target {
  return {
    name: file,
    async open(context) {
      const standard = standardStream(file);
      if (standard) return streamWriter(standard);
      const old = fs.statSync(file, { throwIfNoEntry: false });
      if (old?.isDirectory() || /[/\\]$/.test(file)) {
        throw new IntakeError("write_failed", `${file} is a folder. Name a file to write.`);
      }
      // Any number of Sinks can share /dev/null.
      if (!old?.isCharacterDevice()) await context.claim(file);
      if (old?.isFIFO()) return openPipe(file, context.signal);
      // /dev/fd/3 may lead to a plain file, which the shell has opened and which must not be replaced.
      if (old && (!old.isFile() || DESCRIPTOR.test(file))) {
        return streamWriter(fs.createWriteStream(file, { fd: fs.openSync(file, "a") }));
      }
      if (old?.size) context.replacing?.(file);
      return new StagedFile(realPath(file), file, context);
    },
  };
}

/** Replaces a file, whole or not at all. */
export async function writeWhole(file: string, content: string | Uint8Array): Promise<void> {
  let writer: ByteWriter | undefined;
  try {
    writer = await pathTarget(file).open({ signal: new AbortController().signal, warn() {}, claim: async () => {} });
    await writer.write(Buffer.from(content));
    await writer.prepare?.();
    await writer.commit();
  } catch (cause) {
    await writer?.abort();
    throw writeFault({ name: file }, cause);
  }
}
