import { setMaxListeners } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { statOf } from "../node/files/real-path.js";
import { HeldKeys } from "../node/replay/held-keys.js";
import { ReplayGuard } from "../node/replay/replay-guard.js";
import type { Bookmark } from "../node/resume/checkpoint.js";
import { Checkpointer, cannotResume } from "../node/resume/checkpointer.js";
import { watchInput } from "../node/resume/input-stamp.js";
import type { QuarantineEntry } from "../quarantine/entry.js";
import { isReplay } from "../quarantine/replay.js";
import { IntakeError, messageOf } from "../rejection/error.js";
import type { Report } from "../rejection/report.js";
import type { Refusal } from "../sink/sink.js";
import type { Layout, Position, Records, Source } from "../source/source.js";
import { Budget, placeOf } from "./budget.js";
import { OpenPlan, type RunFile } from "./open-plan.js";
import type { DriverOptions, Progress } from "./options.js";
import type { OpenOutput } from "./outputs.js";
import { type Plan, startsOf } from "./plan.js";
import { readBatches } from "./read-batches.js";

const PROGRESS_MS = 100;
/** The shortest record is one character and a line end, which bounds how many a file can still hold. */
const LEAST_RECORD_BYTES = 2;

/** Reads the rest of a seekable file in some other way than batch by batch. If it leaves any, it says where that starts. */
export type Delegate = (driver: Driver, bookmark: Bookmark, size: number) => Promise<Position | undefined>;

/** Runs a plan: it alone counts records, quarantines them in order, takes checkpoints and decides to publish. */
export class Driver {
  readonly opened: OpenPlan;
  readonly keys: HeldKeys;
  private readonly stop = new AbortController();
  private readonly started = performance.now();
  private readonly budget: Budget;
  private readonly checkpointer: Checkpointer | undefined;
  private readonly replayGuard: ReplayGuard;
  private writeEntries: ((entries: readonly QuarantineEntry[]) => Promise<Refusal[]>) | undefined;
  private place: Pick<Progress, "source" | "bytes" | "size"> = { source: "", bytes: 0, size: undefined };
  private reported = Number.NEGATIVE_INFINITY;
  private readAll = false;
  private committing = false;
  private readonly forwardAbort = (): void => this.stop.abort(this.options.signal?.reason);

  constructor(
    plan: Plan,
    private readonly options: DriverOptions,
    private readonly delegate?: Delegate,
  ) {
    this.budget = new Budget(options.maxInvalid);
    this.keys = new HeldKeys(startsOf(plan.flow).flatMap(({ table }) => table?.unique ?? []));
    this.replayGuard = new ReplayGuard(plan);
    this.checkpointer = options.checkpoint && new Checkpointer(plan, options.checkpoint);
    const resumed = this.checkpointer?.resumed;
    const now = resumed ? new Date(resumed.now) : (options.clock?.() ?? new Date());
    setMaxListeners(0, this.stop.signal);
    this.opened = new OpenPlan(plan, { signal: this.stop.signal, now, judge: this.keys, marks: resumed?.outputs });
  }

  report(): Report {
    return { ...this.opened.tally.counts(), seconds: Math.round(performance.now() - this.started) / 1000 };
  }

  /** Reads everything, and yields after each batch. Nothing is published until `publish`. */
  async *read(): AsyncGenerator<void> {
    const { opened, options, checkpointer } = this;
    options.signal?.throwIfAborted();
    options.signal?.addEventListener("abort", this.forwardAbort);
    await this.replayGuard.begin(opened);
    await opened.open();
    if (options.quarantine) this.writeEntries = await opened.outputs.open(options.quarantine, {}, true);
    await checkpointer?.begin(opened, this.keys);

    const resumed = checkpointer?.resumed;
    for (const [index, file] of opened.files.entries()) {
      if (resumed && index < resumed.file) continue;
      await this.inheritKeys(file.source);
      yield* this.readFile(index, file, index === resumed?.file ? resumed : undefined);
      if (!file.last) continue;
      await this.quarantine(await opened.flush(file));
      yield;
    }
    opened.context.votes.check();
    this.budget.conclude(opened.tally);
    this.readAll = true;
  }

  /** A replay must know the `unique` keys that the first run's rows hold. */
  private async inheritKeys(source: Source): Promise<void> {
    if (this.keys.rules.length === 0 || !isReplay(source)) return;
    for (const { path, timestamp } of await source.quarantines(this.stop.signal)) {
      if (await this.keys.inherit(path, timestamp)) continue;
      const message = `${path} has no .keys file beside it, so unique was not checked against the first run's rows.`;
      this.opened.tally.warnings.note({ code: "keys_unknown", message }, undefined);
    }
  }

  /** Reads a file from the top. After its head, a resumed run jumps to its bookmark, and a pool takes the rest. */
  private async *readFile(index: number, file: RunFile, resumed: Bookmark | undefined): AsyncGenerator<void> {
    const { source, inlet } = file;
    const checkUnchanged = watchInput(source.bytes?.path);
    this.place = { source: "", bytes: resumed?.position.byte ?? 0, size: undefined };
    let rest: { bookmark: Bookmark; size: number } | undefined;
    let batches = 0;
    for await (const records of readBatches(source, inlet.want)) {
      const { layout, size } = records;
      if (++batches === 1 && resumed) adoptLayout(layout, resumed.layout);
      if (batches > (resumed?.batches ?? 0)) yield await this.take(index, file, records, batches);
      if (batches > 1 || size === undefined || !canSeek(source, layout)) continue;
      const position = resumed?.position ?? records.end;
      if (resumed || (this.delegate && position.byte < size)) {
        rest = { bookmark: { file: index, layout, position, batches }, size };
        break;
      }
    }
    if (!rest) return;
    try {
      yield* this.readRest(file, rest.bookmark, rest.size);
    } finally {
      // A change is also the likeliest cause of any other failure.
      checkUnchanged();
    }
  }

  private async *readRest(file: RunFile, bookmark: Bookmark, size: number): AsyncGenerator<void> {
    // Entries cost more to pass between threads than to make, so a file that is mostly bad is read here.
    const { read, rejected } = this.opened.tally;
    const start = this.delegate && rejected * 2 <= read ? await this.delegate(this, bookmark, size) : bookmark.position;
    if (!start) return;
    const want = { ...file.inlet.want, layout: bookmark.layout, range: { start } };
    for await (const records of readBatches(file.source, want)) {
      yield await this.take(bookmark.file, file, records, bookmark.batches);
    }
  }

  private async take(index: number, file: RunFile, records: Records, batches: number): Promise<void> {
    if (records.replay) this.replayGuard.origins.add(records.layout.source);
    await this.quarantine(await this.opened.take(file, records));
    this.advance({ file: index, layout: records.layout, position: records.end, batches }, records.size);
  }

  /** With no quarantine there is nowhere to keep a record, so the first rejection ends the run. */
  async quarantine(entries: readonly QuarantineEntry[]): Promise<void> {
    if (entries.length === 0) return;
    const [{ _source, _line, _errors }] = entries;
    if (!this.writeEntries) {
      const [{ code, column, message }] = _errors;
      throw new IntakeError(
        code,
        `${placeOf(_source, _line, column)}: ${message} (Give the run a quarantine to keep such records and go on.)`,
      );
    }
    this.options.onRejected?.(entries);
    const [refusal] = await this.writeEntries(entries).catch((error) => {
      // A reader may leave the rows early, as `head` does, but not the quarantine.
      throw error?.code === "output_closed" ? new IntakeError("write_failed", error.message, { cause: error }) : error;
    });
    if (!refusal) return;
    const { _line: line } = entries[refusal.row];
    throw new IntakeError("write_failed", `The quarantine could not keep line ${line}: ${refusal.message}`);
  }

  /** The quarantine, if entries can go into it as the bytes that a shard made, with nobody needing to see them. */
  get encodedQuarantine(): OpenOutput | undefined {
    return this.options.onRejected ? undefined : this.opened.outputs.opened.find((it) => it.writer.file?.holdsEntries);
  }

  /** Notes that all before the bookmark has been written and counted. */
  advance(bookmark: Bookmark, size: number | undefined): void {
    const { opened } = this;
    const { byte } = bookmark.position;
    this.budget.check(opened.tally, this.mostToCome(bookmark, size));
    this.checkpointer?.advance(Math.max(0, byte - this.place.bytes), bookmark, opened, this.keys);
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
    const { outputs } = this.opened;
    await this.quarantine(this.opened.ledger.settleAll());
    await this.checkpointer?.settle();
    await this.bequeathKeys();
    await outputs.prepare({ report: this.report(), budgeted: this.budget.limit !== undefined });
    this.progress();
    this.stop.signal.throwIfAborted();
    // From here on the run cannot be stopped, so that it is never half published by choice.
    this.options.signal?.removeEventListener("abort", this.forwardAbort);
    this.committing = true;
    await this.checkpointer?.remove();
    await outputs.commit();
    // A loop that was left early has not had the rest of a quarantine's records.
    if (this.readAll) this.replayGuard.leaveReceipts(this.opened);
    return this.report();
  }

  /** Leaves the `unique` keys beside a quarantine file, for its replay. */
  private async bequeathKeys(): Promise<void> {
    const { outputs, tally, context } = this.opened;
    const [path] = outputs.opened.find(({ quarantine }) => quarantine)?.paths ?? [];
    if (!path || tally.rejected === 0 || this.keys.rules.length === 0 || statOf(path)?.isFile() === false) return;
    await outputs.open(this.keys.sink(path, context.now.toISOString()), {}, true);
  }

  /** Stops everything, discards what was not published, and gives the error to throw. */
  async fail(cause: unknown): Promise<IntakeError> {
    const { checkpointer, opened, options } = this;
    const aborted = !!options.signal?.aborted && !this.committing;
    options.signal?.removeEventListener("abort", this.forwardAbort);
    this.stop.abort(cause);
    let error = cause instanceof IntakeError ? cause : new IntakeError("run_failed", messageOf(cause), { cause });

    // Work that was interrupted, or that this run may not continue, is kept for one that can.
    const suspended =
      (aborted || ["cannot_resume", "output_busy"].includes(error.code)) && !!(await checkpointer?.isUsable());
    if (!suspended) await checkpointer?.remove().catch(() => {});
    opened.outputs.suspended = suspended;
    await opened.outputs.abort();

    if (aborted) {
      const advice = suspended ? " Add --resume (checkpoint.resume) to continue it." : "";
      const message = `The run was stopped, and nothing was published.${advice}`;
      error = new IntakeError("aborted", message, { cause: options.signal?.reason });
    }
    // A long report would bury the message when Node prints the error.
    return Object.defineProperty(error, "report", { value: this.report(), configurable: true });
  }
}

function canSeek({ bytes }: Source, { format }: Layout): boolean {
  return (format === "csv" || format === "jsonl") && !!bytes?.seekable;
}

/** A resumed run reads the head again, and must cut it into the same cells. What was learnt from those stays as it was. */
function adoptLayout(layout: Layout, stored: Layout): void {
  const outline = ({ source, format, dialect, headers, encoding, sheet }: Layout): unknown =>
    JSON.parse(JSON.stringify({ source, format, dialect, headers, encoding, sheet }));
  if (!isDeepStrictEqual(outline(layout), outline(stored)))
    throw cannotResume(`${layout.source} is now read with other options`);
  Object.assign(layout, stored);
}

export async function runPlan(plan: Plan, options: DriverOptions, delegate?: Delegate): Promise<Report> {
  const driver = new Driver(plan, options, delegate);
  try {
    for await (const _ of driver.read());
    return await driver.publish();
  } catch (cause) {
    throw await driver.fail(cause);
  }
}
