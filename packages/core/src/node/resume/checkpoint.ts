import fs from "node:fs";
import fsp from "node:fs/promises";
import { IntakeError, systemCode } from "../../rejection/error.js";
import { toJson } from "../../rejection/wording.js";
import type { Bookmark } from "../../run/host.js";
import type { Counts } from "../../run/tally.js";
import type { FileMark } from "../../sink/sink.js";
import type { Carried } from "../../source/source.js";
import type { KeyIndex } from "../../table/key-index.js";
import { entriesSince } from "../../table/key-index.js";
import type { ColumnVotes } from "../../table/votes.js";
import { statOf } from "../files/real-path.js";
import { loadKeys } from "../replay/held-keys.js";
import type { InputStamp } from "./input-stamp.js";

export const CHECKPOINT_VERSION = 1;

/** All that a run needs to go on from a bookmark. docs/reference/stored-formats.md describes it. */
export interface Checkpoint extends Bookmark {
  version: number;
  fingerprint: string;
  inputs: InputStamp[];
  /** The run's clock. */
  now: string;
  counts: Counts;
  ballots: ColumnVotes[];
  /** The cells that `fillDown` carries into the next record. */
  carried?: Carried;
  /** The `unique` keys are in a file of their own, of which this many bytes count. */
  keys: { length: number; sources: string[] };
  /** For each Sink, and then the quarantine. */
  outputs: FileMark[];
}

const sizeOf = (file: string): number => statOf(file)?.size ?? -1;

/** A checkpoint on disk, and the log of `unique` keys beside it. */
export class CheckpointFile {
  private readonly keysPath: string;
  private keysLength = 0;

  constructor(readonly path: string) {
    this.keysPath = `${path}.keys`;
  }

  read(): Checkpoint | undefined {
    let checkpoint: Checkpoint | undefined;
    try {
      checkpoint = JSON.parse(fs.readFileSync(this.path, "utf8"));
    } catch (error) {
      if (systemCode(error) === "ENOENT") return undefined;
    }
    const complete = checkpoint?.keys && Array.isArray(checkpoint.inputs) && Array.isArray(checkpoint.outputs);
    if (checkpoint?.version === CHECKPOINT_VERSION && complete) return checkpoint;
    const fault =
      Number(checkpoint?.version) > CHECKPOINT_VERSION ? "was written by a newer Intake" : "is not a checkpoint";
    throw new IntakeError("cannot_resume", `${this.path} ${fault}. Run without \`checkpoint.resume\` to start afresh.`);
  }

  /** False where the bytes that it counts on are gone, as when the run was killed while it published. */
  isWhole({ outputs, keys }: Checkpoint): boolean {
    return (
      outputs.every(({ staged }) => staged && sizeOf(staged.path) >= staged.length) &&
      Math.max(0, sizeOf(this.keysPath)) >= keys.length
    );
  }

  async restoreKeys({ keys }: Checkpoint, index: KeyIndex): Promise<void> {
    this.keysLength = keys.length;
    await loadKeys(this.keysPath, 0, keys.length, index);
  }

  /** Takes its snapshot at once. The checkpoint is put in place only when all that it counts on is on disk. */
  async write(
    state: Omit<Checkpoint, "version" | "keys">,
    index: KeyIndex,
    sources: string[],
    sync: () => Promise<unknown>,
  ): Promise<void> {
    const offset = this.keysLength;
    const added = entriesSince(index, offset);
    this.keysLength += added.reduce((sum, bytes) => sum + bytes.length, 0);
    const text = toJson({
      version: CHECKPOINT_VERSION,
      ...state,
      keys: { length: this.keysLength, sources },
    }) as string;
    if (added.length > 0) {
      if (sizeOf(this.keysPath) > offset) await fsp.truncate(this.keysPath, offset);
      await fsp.appendFile(this.keysPath, Buffer.concat(added), {
        mode: 0o600,
        flush: true,
      } as fs.ObjectEncodingOptions);
    }
    await sync();
    await fsp.writeFile(`${this.path}.new`, text, { mode: 0o600, flush: true });
    await fsp.rename(`${this.path}.new`, this.path);
  }

  remove(): void {
    for (const file of [this.path, `${this.path}.new`, this.keysPath]) fs.rmSync(file, { force: true });
  }
}
