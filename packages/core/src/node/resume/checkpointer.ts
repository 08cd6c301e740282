import { isDeepStrictEqual } from "node:util";
import { cannotResume } from "../../rejection/error.js";
import type { Problem } from "../../rejection/rejection.js";
import type { Bookmark, RunHook } from "../../run/host.js";
import type { OpenPlan } from "../../run/open-plan.js";
import type { CheckpointOptions } from "../../run/options.js";
import { isDivisible, type Plan, sourcesOf, startsOf } from "../../run/plan.js";
import { writeFault } from "../../sink/write-fault.js";
import { filesOf } from "../../source/source.js";
import type { UniqueKeys } from "../../table/unique.js";
import { statOf } from "../files/real-path.js";
import { type Checkpoint, CheckpointFile } from "./checkpoint.js";
import { planFingerprint } from "./fingerprint.js";
import { type InputStamp, stampInput } from "./input-stamp.js";

const EVERY_BYTES = 16 * 1024 * 1024;

const NOT_RESUMABLE: Problem = {
  code: "not_resumable",
  message:
    "This run took no checkpoints and started afresh. Resuming needs local files in, " +
    "plain CSV or JSON files out (the quarantine too), and no window.",
};

/** Whether a second run would read the same bytes, as it would not from a stream or a pipe. */
function readsLocalFiles({ flow }: Plan): boolean {
  const sources = startsOf(flow).flatMap(({ source }) => filesOf(source));
  return sources.every(({ paths = [] }) => paths.length > 0 && paths.every((file) => statOf(file)?.isFile()));
}

/** Takes a run's checkpoints in the background, and finds the one to continue from. */
export class Checkpointer implements RunHook {
  /** The checkpoint that this run continues, if any. */
  readonly resumed: Checkpoint | undefined;
  private readonly file: CheckpointFile;
  private readonly inputs: InputStamp[];
  private knownFingerprint: string | undefined;
  private possible = false;
  /** The run holds its outputs, so the checkpoint is its own to change. */
  private owned = false;
  /** There is a checkpoint on disk from which this run could be continued. */
  private saved = false;
  private unsaved = 0;
  private writing: Promise<void> | undefined;
  private failure: unknown;

  constructor(
    private readonly plan: Plan,
    private readonly options: CheckpointOptions,
    private readonly keys: UniqueKeys,
  ) {
    this.file = new CheckpointFile(options.path);
    this.inputs = sourcesOf(plan.flow).flatMap(({ paths = [] }) => paths.map(stampInput));
    this.resumed = options.resume ? this.find() : undefined;
    this.saved = !!this.resumed;
  }

  private find(): Checkpoint | undefined {
    const found = this.file.read();
    if (!found || !this.file.isWhole(found)) return undefined;
    if (found.fingerprint !== this.fingerprint) {
      throw cannotResume("the schema, the options or the pipeline changed after it was stopped");
    }
    const changed = this.inputs.find((input, i) => !isDeepStrictEqual(input, found.inputs[i]));
    if (changed || found.inputs.length !== this.inputs.length) {
      throw cannotResume(`${changed?.path ?? "the list of inputs"} changed after it was stopped`);
    }
    return found;
  }

  /** A run that is too small for a checkpoint never needs it. */
  private get fingerprint(): string {
    this.knownFingerprint ??= planFingerprint(this.plan, this.options.version);
    return this.knownFingerprint;
  }

  /** Gives the run back the state that it had. */
  async opened({ outputs, tally, context, files }: OpenPlan): Promise<void> {
    await outputs.claim(this.file.path);
    const { resumed, plan, keys } = this;
    const allStaged = outputs.opened.every(({ writer }) => writer.file?.mark().staged);
    this.possible = allStaged && isDivisible(plan) && readsLocalFiles(plan);
    this.owned = true;
    if (!resumed) {
      if (this.options.resume && !this.possible) tally.warnings.note(NOT_RESUMABLE, undefined);
      return this.file.remove();
    }
    if (!this.possible || outputs.opened.length !== resumed.outputs.length) {
      throw cannotResume("its inputs or outputs are not the ones that it had");
    }
    tally.add(resumed.counts);
    context.votes.add(resumed.ballots);
    files[resumed.file].stage.above = { layout: resumed.layout, cells: resumed.carried };
    keys.sources = resumed.keys.sources;
    await this.file.restoreKeys(resumed, keys.index);
    this.options.onResume?.({ source: resumed.layout.source, line: resumed.position.line, read: tally.read });
  }

  /** Notes that `bytes` more were read, and takes a checkpoint if one is due and the last is done. */
  advanced(run: OpenPlan, bookmark: Bookmark, bytes: number): void {
    if (this.failure) throw this.failure;
    this.unsaved += bytes;
    if (!this.possible || this.writing || this.unsaved < (this.options.everyBytes ?? EVERY_BYTES)) return;
    this.unsaved = 0;
    this.writing = this.save(bookmark, run).finally(() => {
      this.writing = undefined;
    });
  }

  private async save(bookmark: Bookmark, run: OpenPlan): Promise<void> {
    const { outputs, tally, context } = run;
    const { keys } = this;
    const files = outputs.opened.flatMap(({ writer }) => writer.file ?? []);
    try {
      const state = {
        fingerprint: this.fingerprint,
        inputs: this.inputs,
        now: context.now.toISOString(),
        ...bookmark,
        carried: run.files[bookmark.file].stage.above.cells,
        counts: tally.counts(),
        ballots: context.votes.list(),
        outputs: files.map((file) => file.mark()),
      };
      await this.file.write(state, keys.index, keys.sources, () => Promise.all(files.map((file) => file.sync())));
      this.saved = true;
    } catch (cause) {
      this.failure = writeFault({ name: `The checkpoint ${this.file.path}` }, cause);
    }
  }

  /** Waits for a checkpoint that is under way, so that its files can be closed. A failed sync may have lost bytes, so it throws. */
  async preparing(): Promise<void> {
    await this.writing;
    if (this.failure) throw this.failure;
  }

  /** Work that was interrupted, or that this run may not continue, is kept for one that can. */
  async failed(interrupted: boolean): Promise<boolean> {
    await this.writing;
    if (interrupted && this.saved && !this.failure) return true;
    await this.committing().catch(() => {});
    return false;
  }

  async committing(): Promise<void> {
    await this.writing;
    this.saved = false;
    if (this.owned) this.file.remove();
  }
}
