import { setMaxListeners } from "node:events";
import type { QuarantineEntry } from "../quarantine/entry.js";
import { IntakeError, messageOf } from "../rejection/error.js";
import type { Report } from "../rejection/report.js";
import type { Refusal } from "../sink/sink.js";
import type { Layout, Position, Records } from "../source/source.js";
import { UniqueKeys } from "../table/unique.js";
import { Budget, placeOf } from "./budget.js";
import type { Bookmark } from "./checkpoint.js";
import { Checkpointer, cannotResume } from "./checkpointer.js";
import { Engine, type RunFile } from "./engine.js";
import type { DriverOptions } from "./options.js";
import type { Plan } from "./plan.js";
import { readBatches } from "./read-batches.js";

const PROGRESS_MS = 100;
/** The shortest record is one character and a line end, which bounds how many a file can still hold. */
const LEAST_RECORD_BYTES = 2;

/** Reads the rest of a seekable file in some other way than batch by batch, or declines with false. */
export type Delegate = (driver: Driver, bookmark: Bookmark, size: number) => Promise<boolean>;

/** Runs a plan: it alone counts records, quarantines them in order, takes checkpoints and decides to publish. */
export class Driver {
  readonly engine: Engine;
  readonly keys = new UniqueKeys();
  private readonly stop = new AbortController();
  private readonly started = performance.now();
  private readonly budget: Budget;
  private readonly checkpointer: Checkpointer | undefined;
  private writeEntries: ((entries: readonly QuarantineEntry[]) => Promise<Refusal[]>) | undefined;
  private place: { source: string; bytes: number; size: number | undefined } = {
    source: "",
    bytes: 0,
    size: undefined,
  };
  private reported = Number.NEGATIVE_INFINITY;
  private readonly forwardAbort = (): void => this.stop.abort(this.options.signal?.reason);

  constructor(
    plan: Plan,
    private readonly options: DriverOptions,
    private readonly delegate?: Delegate,
  ) {
    this.budget = new Budget(options.maxInvalid);
    this.checkpointer = options.checkpoint && new Checkpointer(plan, options.checkpoint);
    const resumed = this.checkpointer?.resumed;
    const now = resumed ? new Date(resumed.now) : (options.clock?.() ?? new Date());
    setMaxListeners(0, this.stop.signal);
    this.engine = new Engine(plan, { signal: this.stop.signal, now, judge: this.keys, marks: resumed?.outputs });
  }

  report(): Report {
    return { ...this.engine.tally.counts(), seconds: Math.round(performance.now() - this.started) / 1000 };
  }

  /** Reads everything, and yields after each batch. Nothing is published until `publish`. */
  async *read(): AsyncGenerator<void> {
    const { engine, options, checkpointer } = this;
    options.signal?.throwIfAborted();
    options.signal?.addEventListener("abort", this.forwardAbort);
    await engine.open();
    if (options.quarantine) this.writeEntries = await engine.outputs.open(options.quarantine, {}, true);
    await checkpointer?.begin(engine, this.keys);

    const resumed = checkpointer?.resumed;
    for (const [index, file] of engine.files.entries()) {
      if (resumed && index < resumed.file) continue;
      yield* this.readFile(index, file, index === resumed?.file ? resumed : undefined);
      if (!file.last) continue;
      await this.quarantine(await engine.flush(file));
      yield;
    }
    engine.context.box.check();
    this.budget.conclude(engine.tally);
  }

  private async *readFile(index: number, file: RunFile, resumed: Bookmark | undefined): AsyncGenerator<void> {
    const { source, inlet } = file;
    let batches = 0;
    this.place = { source: "", bytes: resumed?.position.byte ?? 0, size: undefined };
    let rest: { bookmark: Bookmark; size: number } | undefined;
    for await (const records of readBatches(source, inlet.want)) {
      const { layout, size } = records;
      if (++batches === 1 && resumed) adoptLayout(layout, resumed.layout);
      if (!resumed || batches > resumed.batches) yield await this.take(index, file, records, batches);
      const position = resumed?.position ?? records.end;
      const seekable =
        batches === 1 && size !== undefined && ["csv", "jsonl"].includes(layout.format) && source.bytes?.seekable;
      if (!seekable || !(resumed || (this.delegate && position.byte < size))) continue;
      rest = { bookmark: { file: index, layout, position, batches }, size };
      break;
    }
    if (!rest || (await this.delegate?.(this, rest.bookmark, rest.size))) return;
    const { layout, position } = rest.bookmark;
    for await (const records of readBatches(source, { ...inlet.want, layout, range: { start: position } })) {
      yield await this.take(index, file, records, 1);
    }
  }

  private async take(index: number, file: RunFile, records: Records, batches: number): Promise<void> {
    await this.quarantine(await this.engine.take(file, records));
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
    const [refusal] = await this.writeEntries(entries);
    if (refusal)
      throw new IntakeError(
        "write_failed",
        `The quarantine could not keep line ${entries[refusal.row]._line}: ${refusal.message}`,
      );
  }

  /** Notes that all before the bookmark has been written and counted. */
  advance(bookmark: Bookmark, size: number | undefined): void {
    const { engine } = this;
    const { byte }: Position = bookmark.position;
    const bounded =
      size !== undefined &&
      byte > 0 &&
      bookmark.file === engine.files.length - 1 &&
      !engine.plan.flow.stages.some((it) => it.holdsRows);
    this.budget.check(
      engine.tally,
      bounded ? Math.ceil(Math.max(0, size - byte) / LEAST_RECORD_BYTES) : Number.POSITIVE_INFINITY,
    );
    this.checkpointer?.advance(Math.max(0, byte - this.place.bytes), bookmark, engine, this.keys);
    this.place = { source: bookmark.layout.source, bytes: byte, size };
    if (performance.now() - this.reported >= PROGRESS_MS) this.progress();
  }

  private progress(): void {
    this.reported = performance.now();
    this.options.onProgress?.({ ...this.report(), ...this.place });
  }

  async publish(): Promise<Report> {
    const { outputs } = this.engine;
    await this.checkpointer?.settle();
    await outputs.prepare({ report: this.report(), budgeted: this.budget.limit !== undefined });
    this.progress();
    this.stop.signal.throwIfAborted();
    await this.checkpointer?.remove();
    await outputs.commit();
    this.options.signal?.removeEventListener("abort", this.forwardAbort);
    return this.report();
  }

  /** Stops everything, discards what was not published, and gives the error to throw. */
  async fail(cause: unknown): Promise<IntakeError> {
    const aborted = !!this.options.signal?.aborted;
    this.options.signal?.removeEventListener("abort", this.forwardAbort);
    this.stop.abort(cause);
    await this.checkpointer?.remove().catch(() => {});
    await this.engine.outputs.abort();
    let error = cause instanceof IntakeError ? cause : new IntakeError("run_failed", messageOf(cause), { cause });
    if (aborted)
      error = new IntakeError("aborted", "The run was stopped, and nothing was published.", {
        cause: this.options.signal?.reason,
      });
    // A long report would bury the message when Node prints the error.
    return Object.defineProperty(error, "report", { value: this.report(), configurable: true });
  }
}

/** A resumed run reads the head again. It must find the same layout, and takes the spellings that were settled then. */
function adoptLayout(layout: Layout, stored: Layout): void {
  const outline = ({ spellings: _, ...rest }: Layout): string => JSON.stringify(rest);
  if (outline(layout) !== outline(stored)) throw cannotResume(`${layout.source} is now read with other options`);
  layout.spellings = stored.spellings;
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
