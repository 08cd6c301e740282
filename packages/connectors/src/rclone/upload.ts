import { randomUUID } from "node:crypto";
import type { ByteWriter, SinkContext } from "@intake/core";
import { unlessAborted } from "@intake/core/waiting";
import { asideName } from "../remote/aside-name.js";
import type { RcloneOptions, RemoteFile } from "./place.js";
import { type Rclone, rclone } from "./run.js";

const CLEAN_UP_MS = 15_000;
/** rclone's exit codes for a missing folder and a missing file. */
const NOT_FOUND = [3, 4];

/** Streams to a hidden name beside the file, which is moved into place on commit. Not every remote writes a file at once. */
export async function openUpload(file: RemoteFile, options: RcloneOptions, context: SinkContext): Promise<ByteWriter> {
  const run = (command: string[], ...paths: string[]): Rclone => rclone(command, paths, file, options);
  const staged = file.address.replace(/[^/:]*$/, `.intake-${randomUUID()}.partial`);

  const fileAt = async (address: string): Promise<{ ModTime: string } | undefined> => {
    const asking = run(["lsjson", "--stat"], address);
    try {
      const found = JSON.parse(await unlessAborted(asking.done, context.signal));
      // A bucket has no real folders, and rclone reports any missing name there as one.
      return found.IsDir ? undefined : found;
    } catch (error) {
      asking.kill();
      if (NOT_FOUND.includes((error as { exitCode: number }).exitCode)) return undefined;
      throw error;
    }
  };
  // Asking now also finds a wrong remote or password before any row is read.
  const old = await fileAt(file.address);
  if (old) context.replacing?.(file.name);

  let upload: Rclone | undefined;
  const started = (): Rclone => {
    upload ??= run(["rcat"], staged);
    return upload;
  };
  return {
    async write(bytes) {
      const { stdin, done } = started();
      if (await new Promise((resolve) => stdin.write(bytes, resolve))) {
        await done;
        throw new Error("rclone stopped reading");
      }
    },
    async prepare() {
      if (context.quarantine && !upload) return;
      started().stdin.end();
      await started().done;
    },
    async commit() {
      if (context.quarantine && old)
        await run(["moveto"], file.address, await asideName(file.address, new Date(old.ModTime), fileAt)).done;
      // Without the flag, a file of the same size and time would be taken for the same file.
      if (upload) await run(["moveto", "--ignore-times"], staged, file.address).done;
    },
    async abort() {
      if (!upload) return;
      upload.kill();
      await upload.done.catch(() => {});
      const removal = run(["deletefile", "--retries=1"], staged);
      await unlessAborted(removal.done, AbortSignal.timeout(CLEAN_UP_MS)).finally(removal.kill);
    },
  };
}
