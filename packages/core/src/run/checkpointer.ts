import { statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { IntakeError, messageOf } from "../rejection/error.js";
import type { UniqueKeys } from "../table/unique.js";
import { type Bookmark, type Checkpoint, CheckpointFile, type InputStamp, stampInputs } from "./checkpoint.js";
import type { Engine } from "./engine.js";
import { planFingerprint } from "./fingerprint.js";
import type { CheckpointOptions } from "./options.js";
import { intakesOf, isDivisible, type Plan, sourcesOf } from "./plan.js";

const EVERY_BYTES = 16 * 1024 * 1024;

export function cannotResume(reason: string): IntakeError {
  return new IntakeError(
    "cannot_resume",
    `The run cannot be resumed: ${reason}. Run without --resume to start afresh.`,
  );
}

/** Takes a run's checkpoints in the background, and finds the one to continue from. */
export class Checkpointer {
  /** The checkpoint that this run continues, if any. */
  readonly resumed: Checkpoint | undefined;
  private readonly file: CheckpointFile;
  private readonly inputs: InputStamp[];
  private possible: boolean;
  /** The run holds its outputs, so the checkpoint is its own to change. */
  private owned = false;
  private unsaved = 0;
  private writing: Promise<void> | undefined;
  private failure: unknown;

  constructor(
    private readonly plan: Plan,
    private readonly options: CheckpointOptions,
  ) {
    this.file = new CheckpointFile(options.path);
    this.inputs = stampInputs(sourcesOf(plan.flow).flatMap(({ paths }) => paths ?? []));
    const files = intakesOf(plan.flow).flatMap(({ source }) => source.files ?? [source]);
    const isLocal = (file: string): boolean => statSync(file, { throwIfNoEntry: false })?.isFile() ?? true;
    this.possible = isDivisible(plan) && files.every(({ paths }) => paths?.length && paths.every(isLocal));
    if (!options.resume) return;
    if (!this.possible)
      throw cannotResume("that needs local files as input, CSV or JSON files as output, and no window");

    const found = this.file.read();
    if (!found) return;
    if (found.fingerprint !== this.fingerprint())
      throw cannotResume("the schema or the pipeline has changed since it was stopped");
    const changed = this.inputs.find((input, i) => !isDeepStrictEqual(input, found.inputs[i]));
    if (changed || found.inputs.length !== this.inputs.length)
      throw cannotResume(`${changed?.path ?? "the input"} has changed since it was stopped`);
    if (this.file.isWhole(found)) this.resumed = found;
  }

  private fingerprint(): string {
    return planFingerprint(this.plan, this.options.version);
  }

  /** Call it once the outputs are open. It gives the run back the state that it had. */
  async begin({ outputs, tally, context }: Engine, keys: UniqueKeys): Promise<void> {
    await outputs.claim(this.file.path);
    const { resumed } = this;
    const marks = outputs.opened.map(({ writer }) => writer.file?.mark().staged);
    this.possible &&= marks.every(Boolean);
    if (this.options.resume && !this.possible)
      throw cannotResume("that needs plain local files as output and quarantine");
    this.owned = true;
    if (!resumed) return this.file.remove();
    if (marks.length !== resumed.outputs.length) throw cannotResume("its outputs have changed since it was stopped");
    tally.add(resumed.counts);
    context.box.add(resumed.ballots);
    keys.sources = resumed.keys.sources;
    await this.file.restoreKeys(resumed, keys.index);
  }

  /** Notes that `bytes` more were read, and takes a checkpoint if one is due and the last is done. */
  advance(bytes: number, bookmark: Bookmark, { outputs, tally, context }: Engine, keys: UniqueKeys): void {
    if (this.failure) throw this.failure;
    this.unsaved += bytes;
    if (!this.possible || this.writing || this.unsaved < (this.options.everyBytes ?? EVERY_BYTES)) return;
    this.unsaved = 0;
    const files = outputs.opened.flatMap(({ writer }) => writer.file ?? []);
    const state = {
      fingerprint: this.fingerprint(),
      inputs: this.inputs,
      now: context.now.toISOString(),
      ...bookmark,
      counts: tally.counts(),
      ballots: context.box.list(),
      outputs: files.map((file) => file.mark()),
    };
    this.writing = this.file
      .write(state, keys.index, keys.sources, () => Promise.all(files.map((file) => file.sync())))
      .catch((cause) => {
        this.failure = new IntakeError(
          "write_failed",
          `The checkpoint ${this.file.path} could not be written: ${messageOf(cause)}`,
          { cause },
        );
      })
      .finally(() => {
        this.writing = undefined;
      });
  }

  /** Waits for a checkpoint that is under way, so that its files can be closed. A failed sync may have lost bytes, so it throws. */
  async settle(): Promise<void> {
    await this.writing;
    if (this.failure) throw this.failure;
  }

  async remove(): Promise<void> {
    await this.writing;
    if (this.owned) this.file.remove();
  }
}
