import { randomUUID } from "node:crypto";
import type { ByteWriter, SinkContext } from "@intake/core";
import { unlessAborted } from "@intake/core/waiting";
import { asideName } from "../remote/aside-name.js";
import type { RcloneOptions, RemoteFile } from "./options.js";
import { isSame, type Rclone, rclone, type Stat, statAt } from "./run.js";

const CLEAN_UP_MS = 15_000;

/** A move that no likeness of the two files, and no setting that was meant for syncing, makes rclone pass over. */
const MOVE = ["moveto", "--ignore-times", "--ignore-existing=false", "--update=false"];

const passedOver = (): Error =>
  new Error(
    "rclone ended well, but passed the file over. Look for a flag or an RCLONE_ variable such as RCLONE_DRY_RUN",
  );

/** Streams to a hidden name beside the file, which is moved into place on commit. Not every remote writes a file at once. */
export async function openUpload(file: RemoteFile, options: RcloneOptions, context: SinkContext): Promise<ByteWriter> {
  const run = (command: string[], ...paths: string[]): Rclone => {
    const started = rclone(command, paths, file, options);
    started.stdout.resume();
    return started;
  };
  const staged = file.address.replace(/[^/:]*$/, `.intake-${randomUUID()}.partial`);

  const fileAt = (address: string): Promise<Stat | undefined> => statAt(address, file, options, context.signal);
  // Asking now also finds a wrong remote or password before any row is read.
  const old = await fileAt(file.address);
  if (old) context.replacing?.(file.name);

  /** rclone exits with 0 when it skips a file, so what arrived is looked at. */
  const move = async (from: string, moved: Stat, to: string, replaced?: Stat): Promise<void> => {
    await run(MOVE, from, to).done;
    const found = await fileAt(to);
    if (!isSame(found, moved) && (!found || isSame(found, replaced))) throw passedOver();
  };

  let uploaded: Stat | undefined;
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
      uploaded = await fileAt(staged);
      if (!uploaded) throw passedOver();
    },
    async commit() {
      if (context.quarantine && old)
        await move(file.address, old, await asideName(file.address, new Date(old.ModTime), fileAt));
      if (uploaded) await move(staged, uploaded, file.address, old);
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
