import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { IntakeError, systemCode } from "../rejection/error.js";

const HEARTBEAT_MS = 5000;
const SILENT_MS = 60_000;
const OWNER = /^owner\.(\d+)\.\w+\.(.*)$/;
const host = encodeURIComponent(os.hostname());
/** The owner files of this thread's own runs, since a container gives every run the same process id. */
const held = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}

/** A run on another machine, or one whose process id has been reused, is known by its heartbeat alone. */
function isAlive(file: string, pid: number, ownerHost: string): boolean {
  if (held.has(file)) return true;
  const beat = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - beat < SILENT_MS && (ownerHost !== host || (pid !== process.pid && isRunning(pid)));
}

export const randomName = (): string => Math.random().toString(36).slice(2, 12);

/**
 * A hidden folder beside a file that is being written. It holds the new bytes until they are published, and a file for
 * each run that wants to write there. A run adds its own before it looks for others, so two can never both go on.
 */
export class Staging {
  readonly folder: string;
  private readonly owner: string;
  private readonly heartbeat: NodeJS.Timeout;

  /** Takes the folder, and clears what dead runs left in it, apart from the file to `keep`. */
  constructor(target: string, name: string, keep?: string) {
    this.folder = path.join(path.dirname(target), `.${path.basename(target).slice(0, 200)}.intake`);
    this.owner = path.join(this.folder, `owner.${process.pid}.${randomName()}.${host}`);
    this.register();
    this.heartbeat = setInterval(() => fs.utimes(this.owner, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();

    const others = fs
      .readdirSync(this.folder)
      .map((entry) => path.join(this.folder, entry))
      .filter((file) => file !== this.owner);
    for (const file of others) {
      const [, pid, ownerHost] = OWNER.exec(path.basename(file)) ?? [];
      if (!pid || !isAlive(file, Number(pid), ownerHost)) continue;
      this.release();
      throw new IntakeError(
        "output_busy",
        `${name} is being written by another run (process ${pid}). Wait for it, or choose another output.`,
      );
    }
    for (const file of others) if (file !== keep) fs.rmSync(file, { force: true });
  }

  private register(): void {
    // A run that is just ending may remove the folder between the two calls.
    for (let attempt = 1; ; attempt++) {
      try {
        fs.mkdirSync(this.folder, { recursive: true });
        fs.writeFileSync(this.owner, "");
        held.add(this.owner);
        return;
      } catch (error) {
        if (systemCode(error) !== "ENOENT" || attempt === 3) throw error;
      }
    }
  }

  release(): void {
    clearInterval(this.heartbeat);
    held.delete(this.owner);
    fs.rmSync(this.owner, { force: true });
    try {
      fs.rmdirSync(this.folder);
    } catch {
      // Another run has come, and will remove the folder.
    }
  }
}
