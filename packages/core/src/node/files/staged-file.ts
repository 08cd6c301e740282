import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { IntakeError } from "../../rejection/error.js";
import type { SinkContext } from "../../sink/sink.js";
import type { ByteWriter } from "../../sink/target.js";
import { moveAside } from "./move-aside.js";
import { randomName, Staging } from "./staging.js";

const fsync = promisify(fs.fsync);
/** The disk is started on each so many bytes while the run goes on, which leaves little to wait for at its end. */
const FLUSH_BYTES = 16 * 1024 * 1024;
const OWNER_ONLY = 0o600;

/** What a staged file needs to know of its run. */
type StagedContext = Pick<SinkContext, "quarantine" | "resume" | "suspended">;

/** Makes a rename survive a power cut. Some systems cannot sync a folder, and the rename stands all the same. */
function syncFolder(folder: string): void {
  try {
    const handle = fs.openSync(folder, "r");
    try {
      fs.fsyncSync(handle);
    } finally {
      fs.closeSync(handle);
    }
  } catch {}
}

function copyAccess(handle: number, old: fs.Stats): void {
  try {
    fs.fchownSync(handle, old.uid, old.gid);
  } catch {
    // Only root may give a file away. It then belongs to whoever ran the import.
  }
  fs.fchmodSync(handle, old.mode & 0o7777);
}

/** A file that is written beside its target, and renamed into place on commit. */
export class StagedFile implements ByteWriter {
  readonly staged: NonNullable<ByteWriter["staged"]>;
  private readonly staging: Staging;
  private readonly old: fs.Stats | undefined;
  private readonly handle: number;
  private closed = false;
  /** The flushes so far. The system reports a failure only once, so this keeps it for the next `sync`. */
  private flushing: Promise<void> = Promise.resolve();
  private moveBack: (() => void) | undefined;

  /** `target` is a real path, and `name` is how messages spell it. */
  constructor(
    private readonly target: string,
    name: string,
    private readonly context: StagedContext,
  ) {
    const resumed = context.resume?.staged;
    this.old = fs.statSync(target, { throwIfNoEntry: false });
    this.staging = new Staging(target, name, resumed?.path);
    const start = resumed ?? { path: path.join(this.staging.folder, `data.${randomName()}`), length: 0 };
    this.staged = { ...start, sync: () => this.flushing.then(() => fsync(this.handle)) };
    try {
      this.handle = resumed ? this.reopen(name) : this.create();
    } catch (error) {
      this.staging.release();
      throw error;
    }
  }

  private create(): number {
    // Until it has the old file's mode, nobody else may open it.
    return fs.openSync(this.staged.path, "wx", this.context.quarantine || this.old ? OWNER_ONLY : 0o666);
  }

  private reopen(name: string): number {
    if (path.dirname(this.staged.path) !== this.staging.folder) {
      throw new IntakeError(
        "cannot_resume",
        `${name} is not the file that the stopped run was writing. Run without \`checkpoint.resume\` to start afresh.`,
      );
    }
    fs.truncateSync(this.staged.path, this.staged.length);
    return fs.openSync(this.staged.path, "r+");
  }

  /** Synchronous, because a batch lands in the page cache sooner than a worker thread could be woken for it. */
  write(bytes: Uint8Array): void {
    const { length } = this.staged;
    for (let at = 0; at < bytes.length; ) at += fs.writeSync(this.handle, bytes, at, bytes.length - at, length + at);
    this.staged.length += bytes.length;
    if (Math.floor(length / FLUSH_BYTES) === Math.floor(this.staged.length / FLUSH_BYTES)) return;
    this.flushing = this.flushing.then(() => (this.closed ? undefined : fsync(this.handle)));
    this.flushing.catch(() => {});
  }

  async prepare(): Promise<void> {
    if (this.old && !this.context.quarantine) copyAccess(this.handle, this.old);
    if (this.staged.length > 0) await this.staged.sync();
    this.close();
    this.staging.confirm();
  }

  async commit(): Promise<void> {
    const { quarantine } = this.context;
    this.close();
    if (quarantine) this.moveBack = moveAside(this.target);
    if (quarantine && this.staged.length === 0) fs.rmSync(this.staged.path);
    else fs.renameSync(this.staged.path, this.target);
    this.staging.release();
    syncFolder(path.dirname(this.target));
  }

  async retract(): Promise<void> {
    if (!this.moveBack) return;
    fs.rmSync(this.target, { force: true });
    this.moveBack();
  }

  async abort(): Promise<void> {
    await this.flushing.catch(() => {});
    try {
      this.close();
    } finally {
      if (this.staging.held && !this.context.suspended?.()) fs.rmSync(this.staged.path, { force: true });
      this.staging.release();
    }
  }

  private close(): void {
    if (this.closed) return;
    this.closed = true;
    fs.closeSync(this.handle);
  }
}
