import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { IntakeError } from "@intake/core";
import { Staging, writeWhole } from "@intake/core/node";
import { messageOf } from "@intake/core/wording";
import { damaged, MANIFEST, type Manifest, readManifest, type StepRecord } from "./manifest.js";
import { unpack } from "./value.js";

const OUTPUT_OR_ITS_STAGING = /^\.?output\.[\w-]+\.json(?:\.intake)?$/;

function unwritable(folder: string, cause: unknown): IntakeError {
  return new IntakeError(
    "state_not_written",
    `The job's state cannot be written in ${folder}: ${messageOf(cause)}. Choose another folder with \`state\`.`,
    { cause },
  );
}

function busy(folder: string): IntakeError {
  return new IntakeError(
    "job_busy",
    `Another run of "${path.basename(folder)}" is using ${folder}. Wait for it, or give this one its own folder with \`state\`.`,
  );
}

/** One run's hold on a job's folder. No other run can have it until `release`, or until this process has died. */
export class Store {
  private readonly lock: Staging;
  private manifest!: Manifest;
  private saving: Promise<unknown> = Promise.resolve();

  constructor(readonly folder: string) {
    try {
      fs.mkdirSync(path.dirname(folder), { recursive: true });
      // Outputs are the user's data: not for other accounts, and not for the repository.
      if (fs.mkdirSync(folder, { recursive: true, mode: 0o700 })) fs.writeFileSync(this.at(".gitignore"), "*\n");
      this.lock = new Staging(this.at("lock"), "The job's state");
    } catch (cause) {
      throw cause instanceof IntakeError && cause.code === "output_busy" ? busy(folder) : unwritable(folder, cause);
    }
  }

  private at(name: string): string {
    return path.join(this.folder, name);
  }

  private async write(name: string, text: string): Promise<void> {
    try {
      await writeWhole(this.at(name), text);
      fs.chmodSync(this.at(name), 0o600);
    } catch (cause) {
      throw unwritable(this.folder, cause);
    }
  }

  private writeManifest(): Promise<void> {
    return this.write(MANIFEST, `${JSON.stringify(this.manifest, null, 2)}\n`);
  }

  /** Starts a run. Every output that the manifest does not list is gone from here on, so none can be met stale. */
  async begin(manifest: Manifest): Promise<void> {
    this.manifest = manifest;
    await this.writeManifest();
    const kept = new Set(manifest.steps.map(({ output }) => output));
    for (const name of fs.readdirSync(this.folder)) {
      if (OUTPUT_OR_ITS_STAGING.test(name) && !kept.has(name)) fs.rmSync(this.at(name), { recursive: true });
    }
  }

  /** Notes how a step stands. Parallel steps take turns. */
  note(record: StepRecord): Promise<void> {
    const saved = this.saving.then(() => {
      // A step that blocks the event loop for a minute lets the lock lapse, and another run may have come since.
      if (readManifest(this.folder)?.run !== this.manifest.run) throw busy(this.folder);
      this.manifest.steps = [...this.manifest.steps.filter(({ name }) => name !== record.name), record];
      return this.writeManifest();
    });
    this.saving = saved.catch(() => {});
    return saved;
  }

  /** Stores a packed output, and gives the name of its file. It counts once a record names it. */
  async writeOutput(packed: string): Promise<string> {
    const name = `output.${randomUUID()}.json`;
    await this.write(name, packed);
    return name;
  }

  /** A stored output, still packed. Undefined where its file is gone. */
  readOutput(name: string): string | undefined {
    if (!fs.existsSync(this.at(name))) return undefined;
    try {
      const packed = fs.readFileSync(this.at(name), "utf8");
      unpack(packed);
      return packed;
    } catch (cause) {
      throw damaged(this.at(name), cause);
    }
  }

  release(): void {
    this.lock.release();
  }
}
