import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { IntakeError, systemCode } from "../../rejection/error.js";

const HEARTBEAT_MS = 5000;
const SILENT_MS = 60_000;
const OWNER = /^owner\.(\d+)\.\w+\.(.*)$/;
const ownHost = (): string => encodeURIComponent(os.hostname());

export const randomName = (): string => Math.random().toString(36).slice(2, 12);

/** A hidden name beside a file, which fits where the file's own name only just does. */
export function hiddenBeside(file: string, suffix: string): string {
  const name = Buffer.from(path.basename(file)).toString("utf8", 0, 200);
  return path.join(path.dirname(file), `.${name}.${suffix}`);
}

const SIGKILL = 0x100n;

/** A killed process keeps its id until its parent has reaped it, but it will never write again. Linux shows that. */
function isDying(pid: number): boolean {
  try {
    const status = fs.readFileSync(`/proc/${pid}/status`, "latin1");
    // The signal stays in the process's own set from the moment that it is sent. A thread's set loses it on the way out.
    const pending = BigInt(`0x${/^ShdPnd:\s*(\w+)/m.exec(status)?.[1] ?? 0}`);
    return /^State:\s*[ZX]/m.test(status) || !!(pending & SIGKILL);
  } catch {
    return false;
  }
}

function isRunning(pid: number): boolean {
  try {
    if (isDying(pid)) return false;
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}

/** How to tell a person about the run that an owner file stands for. Undefined if it is none, or the run is dead. */
function liveOwner(file: string): string | undefined {
  const [, id, host] = OWNER.exec(path.basename(file)) ?? [];
  if (!id) return undefined;
  const silence = Date.now() - (fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (host !== ownHost()) {
    return silence < SILENT_MS ? `on ${host}; if it was killed, the file is free within a minute` : undefined;
  }
  // A container gives every run the same process id, so a file with ours is ours only if it is younger than we are.
  const alive =
    Number(id) === process.pid ? silence <= process.uptime() * 1000 : silence < SILENT_MS && isRunning(Number(id));
  return alive ? `process ${id}` : undefined;
}

/**
 * A hidden folder beside a file that is being written. It holds the new bytes until they are published, and a file for
 * each run that wants to write there. A run adds its own before it looks for others, so two can never both go on.
 * Lock libraries either wait for a dead holder's lock to go stale, or need a native addon.
 */
export class Staging {
  readonly folder: string;
  private readonly owner: string;
  private readonly heartbeat: NodeJS.Timeout;
  /** The outermost folder that had to be made for the file. */
  private readonly made: string;

  /** Takes the folder, and clears what dead runs left in it, apart from the file to `keep`. */
  constructor(
    target: string,
    private readonly name: string,
    keep?: string,
  ) {
    this.folder = hiddenBeside(path.resolve(target), "intake");
    this.owner = path.join(this.folder, `owner.${process.pid}.${randomName()}.${ownHost()}`);
    this.made = this.register() ?? this.folder;
    this.heartbeat = setInterval(() => fs.utimes(this.owner, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
    try {
      this.clearOthers(keep);
    } catch (error) {
      this.release();
      throw error;
    }
  }

  private register(): string | undefined {
    // A run that is just ending may remove the folder between the two calls.
    for (let attempt = 1; ; attempt++) {
      try {
        const made = fs.mkdirSync(this.folder, { recursive: true });
        fs.writeFileSync(this.owner, "");
        return made;
      } catch (error) {
        if (systemCode(error) !== "ENOENT" || attempt === 3) throw error;
      }
    }
  }

  private clearOthers(keep: string | undefined): void {
    const files = fs.readdirSync(this.folder).map((entry) => path.join(this.folder, entry));
    const others = files.filter((file) => file !== this.owner && file !== keep);
    const rival = others.map(liveOwner).find(Boolean);
    if (rival) {
      throw new IntakeError(
        "output_busy",
        `${this.name} is being written by another run (${rival}). Wait for it, or choose another output.`,
      );
    }
    for (const file of others) fs.rmSync(file, { force: true });
  }

  /** False once another run has taken this one for dead, as it does when a process is suspended for over a minute. */
  get held(): boolean {
    return fs.existsSync(this.owner);
  }

  confirm(): void {
    if (this.held) return;
    throw new IntakeError("output_busy", `${this.name} was taken over by another run while this one stood still.`);
  }

  /** Also removes the folders that were made for the file, if nothing has been put in them. */
  release(): void {
    clearInterval(this.heartbeat);
    fs.rmSync(this.owner, { force: true });
    try {
      for (let folder = this.folder; folder.length >= this.made.length; folder = path.dirname(folder)) {
        fs.rmdirSync(folder);
      }
    } catch {
      // The folder is in use.
    }
  }
}
