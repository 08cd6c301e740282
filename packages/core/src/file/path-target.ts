import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { IntakeError } from "../rejection/error.js";
import type { SinkContext } from "../sink/sink.js";
import { streamWriter } from "../sink/stream-target.js";
import type { ByteWriter, Target } from "../sink/target.js";
import { realPath } from "./real-path.js";
import { randomName, Staging } from "./staging.js";

const fsync = promisify(fs.fsync);
const OWNER_ONLY = 0o600;

/** Makes a rename survive a power cut. Some systems cannot sync a folder, and the rename stands all the same. */
export function syncFolder(folder: string): void {
  try {
    const handle = fs.openSync(folder, "r");
    try {
      fs.fsyncSync(handle);
    } finally {
      fs.closeSync(handle);
    }
  } catch {}
}

/** Moves an earlier run's quarantine to a name with its date, such as `out.rejected.2026-03-01T020000Z.jsonl`. */
function moveAside(file: string): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  if (!old) return;
  const stamp = old.mtime.toISOString().replace(/:|\.\d+/g, "");
  const [, stem, extension] = /^(.*?)((?:\.[^./\\]+)?(?:\.gz)?)$/s.exec(file) ?? [];
  let aside = `${stem}.${stamp}${extension}`;
  for (let copy = 2; fs.existsSync(aside); copy++) aside = `${stem}.${stamp}-${copy}${extension}`;
  fs.renameSync(file, aside);
}

function openStaged(staging: Staging, context: SinkContext, old: fs.Stats | undefined) {
  const resumed = context.resume?.staged;
  const file = resumed?.path ?? path.join(staging.folder, `data.${randomName()}`);
  // Until it has the old file's mode, nobody else may open it.
  const handle = fs.openSync(file, resumed ? "r+" : "wx", context.quarantine || old ? OWNER_ONLY : 0o666);
  if (resumed) fs.ftruncateSync(handle, resumed.length);
  return { file, handle, length: resumed?.length ?? 0 };
}

function copyAccess(handle: number, old: fs.Stats): void {
  try {
    fs.fchownSync(handle, old.uid, old.gid);
  } catch {
    // Only root may give a file away. It then belongs to whoever ran the import.
  }
  fs.fchmodSync(handle, old.mode & 0o7777);
}

function stagedWriter(target: string, name: string, context: SinkContext, old: fs.Stats | undefined): ByteWriter {
  const staging = new Staging(target, name, context.resume?.staged?.path);
  let opened: ReturnType<typeof openStaged>;
  try {
    opened = openStaged(staging, context, old);
  } catch (error) {
    staging.release();
    throw error;
  }
  const { file, handle } = opened;
  const staged = { path: file, length: opened.length, sync: () => fsync(handle) };
  let closed = false;
  const finish = (): void => {
    if (!closed) fs.closeSync(handle);
    closed = true;
    fs.rmSync(file, { force: true });
    staging.release();
  };
  return {
    staged,
    // A batch lands in the page cache sooner than a worker thread could be woken for it.
    write(bytes) {
      for (let at = 0; at < bytes.length; )
        at += fs.writeSync(handle, bytes, at, bytes.length - at, staged.length + at);
      staged.length += bytes.length;
    },
    async prepare() {
      if (old && !context.quarantine) copyAccess(handle, old);
      if (staged.length > 0) await staged.sync();
      closed = true;
      fs.closeSync(handle);
    },
    async commit() {
      if (context.quarantine) moveAside(target);
      if (!context.quarantine || staged.length > 0) fs.renameSync(file, target);
      finish();
      syncFolder(path.dirname(target));
    },
    abort: async () => finish(),
  };
}

/**
 * A local path. Bytes are staged beside it and renamed into place on commit, through a symlink too. A pipe or device is
 * written directly. A quarantine is readable by its owner only, and is not created when it would be empty.
 */
export function pathTarget(file: string): Target {
  return {
    name: file,
    async open(context) {
      const old = fs.statSync(file, { throwIfNoEntry: false });
      if (old?.isDirectory()) throw new IntakeError("write_failed", `${file} is a folder. Name a file to write.`);
      // /dev/stdout may lead to a plain file, which must be appended to and not replaced.
      if (old && (!old.isFile() || /^\/(?:dev|proc\/\w+)\/(?:std|fd\/)/.test(file))) {
        return streamWriter(fs.createWriteStream(file, { flags: "a" }));
      }
      await context.claim(file);
      return stagedWriter(realPath(file), file, context, old);
    },
  };
}

/** Replaces a file with some text, whole or not at all. */
export async function writeWhole(file: string, text: string): Promise<void> {
  const writer = await pathTarget(file).open({
    signal: new AbortController().signal,
    warn() {},
    claim: async () => {},
  });
  try {
    await writer.write(Buffer.from(text));
    await writer.prepare?.();
    await writer.commit();
  } catch (error) {
    await writer.abort();
    throw error;
  }
}
