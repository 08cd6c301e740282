import type { History, Sample } from "../../load/record.js";
import { messageOf } from "../../rejection/error.js";
import { OpenPlan, type RunFile } from "../../run/open-plan.js";
import type { OpenOutput } from "../../run/outputs.js";
import { mapStarts, stagesOf } from "../../run/plan.js";
import { lackingFields } from "../../run/row-columns.js";
import { toNowhere } from "../../run/to-nowhere.js";
import type { Layout, Records } from "../../source/source.js";
import { Batch } from "../../stage/batch.js";
import type { Stage } from "../../stage/stage.js";
import type { Precedent } from "./earlier-loads.js";
import { Spread, spreadOf } from "./spread.js";

/** The rows to look for, of a load that stands. */
export const FEW = 24;
/** Of any other, the rows decide alone, and two days' lists may differ in only a few. */
const MANY = 4096;

/** The rows that one output would get from one table of a file. */
export class Sampled {
  /** Rows from lines that the earlier load is known to have stored, and rows that it may have rejected. */
  private readonly stored = new Spread<object>(4 * FEW);
  private readonly others: Spread<object>;
  private readonly lacking = new Set<string>();
  /** Why the file could not be read as it was then. */
  failure: string | undefined;

  constructor(
    readonly output: OpenOutput,
    readonly precedent: Precedent,
  ) {
    this.others = new Spread(precedent.stands ? FEW : MANY);
  }

  /** Which records to take to the Sinks, as their places among some. */
  wanted(lines: readonly number[]): number[] {
    const { stands, lines: known } = this.precedent;
    const all = [...lines.keys()];
    if (!stands) return all;
    return spreadOf(known ? all.filter((i) => known.includes(lines[i])) : all, FEW);
  }

  take(batch: Batch<unknown>): void {
    const { stands, lines: known } = this.precedent;
    const { records } = batch.account;
    for (const [i, row] of (batch.rows as object[]).entries()) {
      const [record, { line }] = [batch.from[i], batch.origin(i)];
      if (stands && known && !known.includes(line)) continue;
      const sharesLine = (other: number): boolean =>
        other >= 0 && other < records.length && records.line(other) === line;
      const isStored =
        known?.includes(line) && !(typeof record === "number" && [record - 1, record + 1].some(sharesLine));
      (isStored ? this.stored : this.others).add(row);
      for (const { key } of lackingFields(batch, i)) this.lacking.add(key);
    }
  }

  get sample(): Sample {
    const { load, stands } = this.precedent;
    const fields = this.output.shape.own?.filter((it) => !this.lacking.has(it) && (load.fields?.includes(it) ?? true));
    return { rows: [...this.stored.list(), ...this.others.list()], fields: fields ?? [], byKey: stands };
  }

  /** Whether a table has the load's rows, given which of the sample's it has. */
  isHeld(found: readonly boolean[]): boolean {
    const { length } = this.stored.list();
    const missing = found.filter((it) => !it).length;
    return missing < found.length && found.slice(0, length).every(Boolean) && missing <= this.precedent.load.rejected;
  }
}

/** Whether an output has each row of some samples. */
export const lookFor = ({ outputs }: OpenPlan, { sink, writer }: OpenOutput, all: readonly Sampled[]) =>
  outputs.attempt(sink, () => (writer.history as History).holds(all.map(({ sample }) => sample)));

/** Takes some of a file's records through a copy of the run's stages, which counts and writes nothing. */
export class Sampler {
  private copy: OpenPlan | undefined;
  private current: { file: RunFile; samples: readonly Sampled[]; layout?: Layout; settled?: Layout } | undefined;
  /** A row may be made of any number of records, so none can be left out. */
  private readonly needsAll: boolean;

  constructor(private readonly run: OpenPlan) {
    this.needsAll = stagesOf(run.plan).some(({ holdsRows }) => holdsRows);
  }

  private readonly picking: Stage<unknown, unknown> = {
    definition: [],
    open: (_, next) => ({
      push: (batch) => next.push(this.needsAll ? batch : this.picked(batch)),
      flush: () => next.flush(),
    }),
  };

  private picked(batch: Batch<unknown>): Batch<unknown> {
    const { account, from } = batch;
    const lines = from.map((record) => account.records.line(record as number));
    const places = [...new Set(this.current?.samples.flatMap((it) => it.wanted(lines)))].sort((a, b) => a - b);
    const records = places.map((i) => from[i]);
    return new Batch(account, records, account.cells ?? places.map((i) => batch.rows[i]));
  }

  private async open(): Promise<OpenPlan> {
    // The rules that ask other rows or files may answer otherwise today.
    const plan = mapStarts(this.run.plan, ({ table, ...start }) => {
      const options = { ...table?.options, references: undefined, warnings: undefined };
      return { start: { ...start, table: table && { ...table, unique: [], options } }, stages: [this.picking] };
    });
    const { signal, now, judge } = this.run.context;
    const copy = new OpenPlan(plan, { signal, now, judge });
    await copy.open(toNowhere);
    for (const [i, output] of copy.outputs.opened.entries())
      output.took = (batch) =>
        this.current?.samples.find((it) => it.output === this.run.outputs.opened[i])?.take(batch);
    return copy;
  }

  /** Begins one table of a file. */
  async begin(file: RunFile, samples: readonly Sampled[]): Promise<void> {
    await this.end();
    this.copy ??= await this.open();
    this.current = { file: this.copy.files[file.index], samples };
  }

  async take(records: Records): Promise<void> {
    const { copy, current } = this;
    if (!copy || !current) return;
    const isHead = current.layout !== records.layout;
    if (isHead) {
      // To settle the spellings from the head once more would cost more than all else.
      const { spellings } = current.samples[0].precedent;
      current.layout = records.layout;
      current.settled = spellings && { ...records.layout, spellings };
    }
    const mayHave = ({ precedent: { stands, lines } }: Sampled): boolean =>
      !stands || !lines || lines.some((line) => line >= records.line(0) && line <= records.line(records.length - 1));
    if (!isHead && !this.needsAll && !(records.length > 0 && current.samples.some(mayHave))) return;
    try {
      await copy.take(current.file, current.settled ? { ...records, layout: current.settled } : records);
    } catch (error) {
      copy.context.signal.throwIfAborted();
      for (const sampled of current.samples) sampled.failure = messageOf(error);
      this.current = undefined;
    }
  }

  /** All of that, for one output. */
  async sample(file: RunFile, sampled: Sampled, batches: AsyncIterable<Records> | Iterable<Records>): Promise<void> {
    await this.begin(file, [sampled]);
    for await (const records of batches) await this.take(records);
    await this.end();
  }

  async end(): Promise<void> {
    if (this.current) await this.copy?.flush(this.current.file);
    this.current = undefined;
  }
}
