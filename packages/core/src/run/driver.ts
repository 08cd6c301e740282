import { allowManyListeners } from "#platform";
import type { Feed } from "../load/feed.js";
import { liftedBy } from "../load/force.js";
import type { QuarantineEntry } from "../quarantine/entry.js";
import { isReplay, keysUnknown } from "../quarantine/replay.js";
import { asIntakeError, IntakeError } from "../rejection/error.js";
import type { Report, Unmet } from "../rejection/report.js";
import { detached } from "../rejection/wording.js";
import { filesOf, type Layout, type Position, type Records, type Source } from "../source/source.js";
import type { UniqueKeys } from "../table/unique.js";
import { Budget, placeOf } from "./budget.js";
import { dry } from "./dry-run.js";
import { unexpectedDelivery, unmetIn } from "./expect.js";
import type { Bookmark, RunHost } from "./host.js";
import { OpenPlan, type RunFile } from "./open-plan.js";
import type { DriverOptions, Progress } from "./options.js";
import type { OpenOutput } from "./outputs.js";
import { type Plan, sourcesOf, startsOf } from "./plan.js";
import { readBatches } from "./read-batches.js";

const PROGRESS_MS = 100;
/** The shortest record is one character and a line end, which bounds how many a file can still hold. */
const LEAST_RECORD_BYTES = 2;

/** Reads the rest of a seekable file in some other way than batch by batch. If it leaves any, it says where that starts. */
export type Delegate = (driver: Driver, bookmark: Bookmark, size: number) => Promise<Position | undefined>;

/** Threads that a run has started for itself. */
export interface Sharing {
  delegate: Delegate;
  close(): Promise<void>;
}

/** Runs a plan: it alone counts records, quarantines them in order, and decides to publish. */
export class Driver {
  readonly opened: OpenPlan;
  readonly keys: UniqueKeys;
  readonly feed: Feed;
  private readonly stop = new AbortController();
  private readonly started = performance.now();
  private readonly budget: Budget;
  private kept: OpenOutput | undefined;
  place: Pick<Progress, "source" | "bytes" | "size"> = { source: "", bytes: 0, size: undefined };
  private reported = Number.NEGATIVE_INFINITY;
  private readAll = false;
  private committing = false;
  private unmet: Unmet[] = [];
  /** The files of which some table was left unread, since the outputs had it already. */
  readonly passedOver = new Set<RunFile>();
  /** Any of them may be a record that has only its key, whose stored row must stay. The report lists only the first. */
  private readonly headings = new Set<string>();
  private readonly forwardAbort = (): void => this.stop.abort(this.options.signal?.reason);

  constructor(
    plan: Plan,
    readonly options: DriverOptions,
    readonly host: RunHost<Driver>,
    readonly delegate?: Delegate,
  ) {
    this.budget = new Budget(options.maxInvalid);
    this.keys = host.keys;
    this.feed = { scope: options.scope, set: options.set };
    const { resumed, identify, changesOf } = host;
    const now = resumed ? new Date(resumed.now) : (options.clock?.() ?? new Date());
    allowManyListeners(this.stop.signal);
    this.opened = new OpenPlan(plan, {
      signal: this.stop.signal,
      now,
      judge: host.judge ?? this.keys,
      feed: this.feed,
      marks: resumed?.outputs,
      identify,
      changesOf,
    });
    const replays = sourcesOf(plan.flow).filter(isReplay);
    this.opened.outputs.told.replays = replays.length > 0;
    this.opened.outputs.told.lifted = liftedBy(options.force, ...replays.map((it) => it.options.force));
  }

  report(): Report {
    const { tally, files, context, changes } = this.opened;
    const { measures: _, ...counts } = tally.counts();
    return {
      ...counts,
      inputs: files.flatMap(({ input }) => (input ? [{ ...input }] : [])),
      ...(this.unmet.length > 0 && { unmet: this.unmet }),
      ...(changes && { changes }),
      ...(this.options.dryRun && { dryRun: true }),
      time: context.now.toISOString(),
      seconds: Math.round(performance.now() - this.started) / 1000,
    };
  }

  /** Reads everything, and yields after each batch. Nothing is published until `publish`. */
  async *read(): AsyncGenerator<void> {
    const { opened, options } = this;
    const { hooks, resumed } = this.host;
    options.signal?.throwIfAborted();
    options.signal?.addEventListener("abort", this.forwardAbort);
    for (const hook of hooks) await hook.begin?.(opened);
    const substitute = options.dryRun ? dry : undefined;
    await opened.open(substitute);
    const { quarantine } = options;
    if (quarantine) this.kept = await opened.outputs.open(substitute?.(quarantine) ?? quarantine, {}, true);
    for (const hook of hooks) await hook.opened?.(opened);
    for (const file of opened.files) {
      const isNew = !resumed || file.index >= resumed.file;
      if (isNew) {
        this.warnOfUnknownKeys(file.source);
        for (const hook of hooks) await hook.beforeFile?.(opened, file.source, file);
        yield* this.readFile(file);
      }
      for (const hook of hooks) await hook.afterFile?.(opened, file);
      if (!isNew || !file.last) continue;
      await this.quarantine(await opened.flush(file));
      for (const hook of hooks) await hook.afterSource?.(opened, file);
      yield;
    }
    for (const hook of hooks) await hook.afterAll?.(opened);
    opened.context.votes.check();
    this.budget.conclude(opened.tally);
    this.unmet = unmetIn(opened, hooks, this.passedOver);
    if (this.unmet.length > 0) throw unexpectedDelivery(this.unmet);
    this.readAll = true;
  }

  /** A quarantine that comes as bytes has no keys beside it. */
  private warnOfUnknownKeys(source: Source): void {
    const { plan, tally } = this.opened;
    if (!isReplay(source) || !startsOf(plan.flow).some(({ table }) => table?.unique.length)) return;
    for (const name of source.adrift()) tally.warnings.note(keysUnknown(name), undefined);
  }

  private async *readFile(file: RunFile): AsyncGenerator<void> {
    this.place = { source: "", bytes: 0, size: undefined };
    if (this.host.readFile) return yield* this.host.readFile(this, file);
    let batches = 0;
    for await (const records of readBatches(file.source, file.stage.want)) {
      await this.take(file, records, ++batches);
      yield;
    }
  }

  /** Sends a batch all the way, and gives its file's Layout with the spellings that were settled. */
  async take(file: RunFile, records: Records, batches: number): Promise<Layout> {
    for (const hook of this.host.hooks) hook.read?.(records, file);
    for (const { text } of records.headings ?? []) this.headings.add(detached(text));
    await this.quarantine(await this.opened.take(file, records));
    const layout = file.stage.layout ?? records.layout;
    this.advance({ file: file.index, layout, position: records.end, batches }, records.size);
    return layout;
  }

  /** With no quarantine there is nowhere to keep a record, so the first rejection ends the run. */
  async quarantine(entries: readonly QuarantineEntry[]): Promise<void> {
    if (entries.length === 0) return;
    const [{ _source, _line, _errors }] = entries;
    if (!this.kept) {
      const [{ code, column, message }] = _errors;
      throw new IntakeError(
        code,
        `${placeOf(_source, _line, column)}: ${message} (Give the run a quarantine to keep such records and go on.)`,
      );
    }
    this.options.onRejected?.(entries);
    const [refusal] = await this.opened.outputs.write(this.kept, entries).catch((error) => {
      // A reader may leave the rows early, as `head` does, but not the quarantine.
      throw error?.code === "output_closed" ? new IntakeError("write_failed", error.message, { cause: error }) : error;
    });
    if (!refusal) return;
    const { _line: line } = entries[refusal.row];
    throw new IntakeError("write_failed", `The quarantine could not keep line ${line}: ${refusal.message}`);
  }

  /** Notes that all before the bookmark has been written and counted. */
  advance(bookmark: Bookmark, size: number | undefined): void {
    const { opened } = this;
    const { byte } = bookmark.position;
    try {
      this.budget.check(opened.tally, this.mostToCome(bookmark, size));
    } catch (tooMany) {
      // Where a whole column is spelt another way, that is the cause to name.
      opened.context.votes.check();
      throw tooMany;
    }
    for (const hook of this.host.hooks) hook.advanced?.(opened, bookmark, Math.max(0, byte - this.place.bytes));
    this.place = { source: bookmark.layout.source, bytes: byte, size };
    if (performance.now() - this.reported >= PROGRESS_MS) this.progress();
  }

  /** How many records can at most still be counted. Only the size of the run's last file bounds that. */
  private mostToCome({ file, position: { byte } }: Bookmark, size: number | undefined): number {
    const { files, ledger } = this.opened;
    if (size === undefined || byte === 0 || file < files.length - 1) return Number.POSITIVE_INFINITY;
    return ledger.pending + Math.ceil(Math.max(0, size - byte) / LEAST_RECORD_BYTES);
  }

  private progress(): void {
    this.reported = performance.now();
    this.options.onProgress?.({ ...this.report(), ...this.place });
  }

  async publish(): Promise<Report> {
    const { outputs, files, tally } = this.opened;
    await this.quarantine(this.opened.ledger.settleAll());
    if (tally.measures.length === 0 && files.every((file) => this.passedOver.has(file))) return this.leaveAsItIs();
    const { dryRun } = this.options;
    for (const hook of this.host.hooks) await hook.preparing?.(this.opened);
    await outputs.prepare({
      report: this.report(),
      budgeted: this.budget.limit !== undefined,
      forced: outputs.told.lifted?.has("shrink"),
      dryRun,
      spared: [...this.headings],
    });
    for (const hook of this.host.hooks) await hook.prepared?.(this.opened);
    if (dryRun) return this.leaveAsItIs();
    this.progress();
    this.stop.signal.throwIfAborted();
    // From here on the run cannot be stopped, so that it is never half published by choice.
    this.options.signal?.removeEventListener("abort", this.forwardAbort);
    this.committing = true;
    for (const hook of this.host.hooks) await hook.committing?.(this.opened);
    await outputs.commit();
    for (const hook of this.host.hooks) hook.published?.(this.opened, this.readAll);
    return this.report();
  }

  /** Ends a dry run, or one that had nothing new. The quarantine of an earlier load stays where it is. */
  private async leaveAsItIs(): Promise<Report> {
    this.options.signal?.removeEventListener("abort", this.forwardAbort);
    for (const hook of this.host.hooks) await hook.failed?.(false);
    await this.opened.outputs.abort();
    this.progress();
    return this.report();
  }

  /** Stops everything, discards what was not published, and gives the error to throw. */
  async fail(cause: unknown): Promise<IntakeError> {
    const { opened, options } = this;
    const aborted = !!options.signal?.aborted && !this.committing;
    options.signal?.removeEventListener("abort", this.forwardAbort);
    this.stop.abort(cause);
    let error = asIntakeError(cause);

    const interrupted = aborted || ["cannot_resume", "output_busy"].includes(error.code);
    let suspended = false;
    for (const hook of this.host.hooks) if (await hook.failed?.(interrupted)) suspended = true;
    for (const { bytes } of sourcesOf(opened.plan.flow).flatMap(filesOf)) bytes?.discard?.();
    opened.outputs.suspended = suspended;
    await opened.outputs.abort();

    if (aborted) {
      const advice = suspended ? " Add `checkpoint.resume` to continue it." : "";
      const message = `The run was stopped, and nothing was published.${advice}`;
      error = new IntakeError("aborted", message, { cause: options.signal?.reason });
    }
    // A long report would bury the message when Node prints the error.
    return Object.defineProperty(error, "report", { value: this.report(), configurable: true });
  }
}

export async function runPlan(
  plan: Plan,
  options: DriverOptions,
  host: RunHost<Driver>,
  delegate?: Delegate,
): Promise<Report> {
  const driver = new Driver(plan, options, host, delegate);
  try {
    for await (const _ of driver.read());
    return await driver.publish();
  } catch (cause) {
    throw await driver.fail(cause);
  }
}
