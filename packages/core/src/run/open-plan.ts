import type { Feed } from "../load/feed.js";
import type { QuarantineEntry } from "../quarantine/entry.js";
import type { Changes, InputFile } from "../rejection/report.js";
import { lineFormatOf, type RowsOrLines } from "../sink/encoded-lines.js";
import type { FileMark, Refusal, Sink } from "../sink/sink.js";
import { filesOf, type Records, type Source } from "../source/source.js";
import type { Batch } from "../stage/batch.js";
import type { SourceStage } from "../stage/source-stage.js";
import type { RunContext } from "../stage/stage.js";
import { unlessAborted } from "../stage/waiting.js";
import type { TableSpec } from "../table/spec.js";
import type { KeyJudge } from "../table/unique.js";
import { SpellingVotes } from "../table/votes.js";
import { connect } from "./connect.js";
import type { ChangesOf } from "./expected-fields.js";
import { fedPlan } from "./feed-plan.js";
import { Ledger } from "./ledger.js";
import { type OpenOutput, Outputs } from "./outputs.js";
import { jobsOf, type Plan, sinksOf, sourcesOf, startsOf } from "./plan.js";
import { lackingFields, withColumn } from "./row-columns.js";
import { Tally } from "./tally.js";

/** One file of a run, and where its records enter. */
export interface RunFile {
  source: Source;
  stage: SourceStage;
  /** It is the last file of its Source. */
  last: boolean;
  /** Its place in the run. */
  index: number;
  table: TableSpec | undefined;
  feed: Feed;
  /** Where its rows may go. Files of one job share the list. */
  outputs: readonly OpenOutput[];
  /** Its entry in the report, where the Source is a file. */
  input: InputFile | undefined;
}

interface Setting {
  signal: AbortSignal;
  now: Date;
  judge: KeyJudge;
  /** The run's own `scope` and `set`. With none, the plan is opened as it is. */
  feed?: Feed;
  marks?: readonly FileMark[];
  identify?(path: string): string;
  changesOf?: ChangesOf;
}

/** A plan with its stages and Sinks open. A whole run and a shard both push their batches through one. */
export class OpenPlan {
  readonly tally = new Tally();
  readonly outputs: Outputs;
  readonly context: RunContext;
  readonly files: RunFile[] = [];
  readonly ledger: Ledger;
  /** Some Sink has refused a row. */
  refused = false;
  /** The host adds them up, where there is a database. */
  changes: Changes | undefined;
  private readonly feed: Feed | undefined;

  constructor(
    public plan: Plan,
    { signal, now, judge, feed, marks, identify = String, changesOf }: Setting,
  ) {
    this.feed = feed;
    this.outputs = new Outputs(sourcesOf(plan.flow).flatMap(filesOf), identify, this.tally, signal, marks);
    this.context = {
      signal,
      now,
      judge,
      votes: new SpellingVotes(),
      firstRules: new Map(),
    };
    this.ledger = new Ledger(this.tally, now.toISOString(), changesOf);
  }

  /** `substitute` lets a shard send each Sink's bytes to a part of its own. */
  async open(substitute = (sink: Sink<never>): Sink<never> => sink): Promise<void> {
    const moves = !!this.outputs.told.lifted?.has("others");
    if (this.feed) this.plan = await fedPlan(this.plan, this.feed, moves, this.context.signal);
    const opened = new Map<Sink<never>, OpenOutput>();
    const firstStages = await connect(this.plan, this.context, async (sink, shape) => {
      const output = await this.outputs.open(opened.get(sink)?.sink ?? substitute(sink), shape);
      opened.set(sink, output);
      const write = (given: RowsOrLines, batch: Batch<unknown>) => this.write(output, given, batch);
      return Object.assign(write, { lineFormat: lineFormatOf(output.writer) });
    });
    const starts = jobsOf(this.plan).flatMap((job) => {
      const outputs = [...new Set(sinksOf(job))].map((sink) => opened.get(sink) as OpenOutput);
      return startsOf(job.flow).map(({ table, feed = {} }) => ({ table, feed, outputs }));
    });
    for (const [i, stage] of firstStages.entries()) {
      const sources = filesOf(stage.source);
      for (const [n, source] of sources.entries()) {
        const input = source.bytes && { name: source.bytes.name };
        this.files.push({
          source,
          stage,
          last: n === sources.length - 1,
          index: this.files.length,
          input,
          ...starts[i],
        });
      }
    }
  }

  private async write(output: OpenOutput, given: RowsOrLines, batch: Batch<unknown>): Promise<Refusal[]> {
    const { account } = batch;
    const { loaded, refusal, ...standing } = output.standing?.(account) ?? {};
    if (loaded) return [];
    if (refusal) return Array.from({ length: given.length }, (_, row) => ({ row, ...refusal }));
    const refusals = await this.outputs.write(output, given, {
      lacking: (row) => lackingFields(batch, row),
      outdated: false,
      ...output.notes?.(account),
      ...standing,
    });
    const refused = new Set(refusals.map(({ row }) => row));
    const written = given.length - refused.size;
    output.took?.(batch, refused);
    output.written += written;
    this.refused ||= refusals.length > 0;
    this.tally.written += written;
    return refusals.map((refusal) => withColumn(batch, refusal));
  }

  /** Sends a batch all the way, and gives the entries for the quarantine. */
  async take({ stage, index, outputs }: RunFile, records: Records): Promise<QuarantineEntry[]> {
    const account = this.ledger.begin(records, index);
    await unlessAborted(stage.push(account), this.context.signal);
    if (account.rejections.length > 0) for (const output of outputs) await output.missed?.(account);
    return this.ledger.settle();
  }

  async flush(file: RunFile): Promise<QuarantineEntry[]> {
    await unlessAborted(file.stage.flush(), this.context.signal);
    return this.ledger.settle();
  }
}
