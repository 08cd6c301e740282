import type { Guard } from "../../load/force.js";
import type { Delivery } from "../../load/measures.js";
import type { History, Load } from "../../load/record.js";
import { messageOf } from "../../rejection/error.js";
import type { Unmet } from "../../rejection/report.js";
import type { RunHook } from "../../run/host.js";
import type { OpenPlan, RunFile } from "../../run/open-plan.js";
import type { DriverOptions } from "../../run/options.js";
import type { OpenOutput, Standing } from "../../run/outputs.js";
import { writeFault } from "../../sink/write-fault.js";
import type { ByteSource } from "../../source/input.js";
import type { Layout, Records, Source } from "../../source/source.js";
import { unmetChange } from "./change.js";
import { comparable, type KnownFeed, knownFeed, since } from "./earlier-loads.js";
import { HistoryFile } from "./history-file.js";
import type { InputHashes } from "./input-hashes.js";
import { refuseReplay, standingOf, superseded } from "./late-replay.js";
import { loadEntry, type RunFacts, Traces } from "./load-entry.js";
import { refuseRemoving, warnOfGoingBack } from "./overwrites.js";
import { guardsRepeats, Repeats } from "./repeats.js";
import { lookFor, Sampled, Sampler } from "./sampler.js";

const uncompared = (why: string) => ({ code: "no_history", message: `expect.change was not checked, since ${why}` });

const targetOf = (outputs: readonly OpenOutput[]): string =>
  outputs.map(({ sink }) => sink.name ?? "a Sink").join(", ");

/** What a run knows of an output that keeps its own record. */
interface Recorded {
  history: History;
  feed: KnownFeed;
  traces: Traces;
  replays: RunFacts["replays"];
  /** For each replayed file. */
  standings: WeakMap<Layout, Standing>;
}

/** Keeps the record of loads, and by it a run from loading a file twice, an old record over a newer one, or one feed over another. */
export class LoadGuard implements RunHook {
  private readonly file: HistoryFile | undefined;
  /** Those of the history file, or of `compareWith`. */
  private others: Load[] | undefined;
  private readonly recorded = new Map<OpenOutput, Recorded>();
  /** The files whose records are replayed, each with its quarantine's time. */
  private readonly replayed = new Map<Layout, RunFacts["replays"][number]>();
  private lifted: ReadonlySet<Guard> = new Set();
  private repeats: Repeats | undefined;
  private sampler: Sampler | undefined;

  constructor(
    private readonly options: DriverOptions,
    private readonly hashes: InputHashes,
  ) {
    this.file = options.history ? new HistoryFile(options.history) : undefined;
  }

  private readonly feedOf = ({ feed }: Pick<RunFile, "feed">): KnownFeed => knownFeed(feed, this.options.variant);

  async begin({ outputs, context }: OpenPlan): Promise<void> {
    const { history, compareWith: other } = this.options;
    outputs.told.recorded = history !== false;
    this.lifted = outputs.told.lifted ?? this.lifted;
    if (this.file) await outputs.claim(this.file.path);
    this.others = typeof other === "string" ? new HistoryFile(other).read() : await other?.loads?.(context.signal);
    this.others ??= this.file?.read();
  }

  async opened(run: OpenPlan): Promise<void> {
    const { opened, told } = run.outputs;
    this.sampler = new Sampler(run);
    if (!this.lifted.has("repeat") && opened.some(guardsRepeats))
      this.repeats = new Repeats(run, this.sampler, this.hashes, this.feedOf);
    for (const output of opened) {
      const { history } = output.writer;
      if (!history) continue;
      const feed = this.feedOf({ feed: output.shape.feed ?? {} });
      const recorded: Recorded = { history, feed, traces: new Traces(), replays: [], standings: new WeakMap() };
      this.recorded.set(output, recorded);
      output.took = (batch, refused) => recorded.traces.take(batch, refused);
      output.standing = ({ records: { layout } }) =>
        recorded.standings.get(layout) ?? { loaded: this.repeats?.isWithheld(output, layout) };
      const removes = output.sink.mode === "replace" || (output.sink.mode === "sync" && !told.replays);
      if (removes && !this.lifted.has("others")) refuseRemoving(output, history, feed);
    }
    if (this.file || this.recorded.size > 0) this.hashes.wanted = true;
  }

  async beforeFile(run: OpenPlan, _source: Source, file: RunFile): Promise<void> {
    if (file.outputs.some(guardsRepeats)) await this.hashes.ahead(run, file);
  }

  async beforeMember(run: OpenPlan, file: RunFile, bytes: ByteSource): Promise<void> {
    if (file.outputs.some(guardsRepeats)) await this.hashes.member(run, file, bytes);
  }

  async passesOver(run: OpenPlan, file: RunFile, records: Records, again: () => AsyncIterable<Records>) {
    const time = records.replay?.timestamp;
    if (!time) return (await this.repeats?.passesOver(file, records, again)) ?? false;
    this.replayed.set(records.layout, { name: records.layout.source, time });
    for (const output of file.outputs) await this.judgeReplay(run, file, output, records, time);
    return false;
  }

  private async judgeReplay(run: OpenPlan, file: RunFile, output: OpenOutput, records: Records, time: string) {
    const { layout } = records;
    const { source: name } = layout;
    const recorded = this.recorded.get(output);
    if (!recorded || recorded.standings.has(layout)) return;
    const { history, feed, replays, standings } = recorded;
    const past = since(history, feed, time, name);
    refuseReplay(past, name, history, feed, this.lifted);
    if (!replays.some((it) => it.name === name && it.time === past.time)) replays.push({ name, time: past.time });
    const standing = standingOf(past, name, output.sink.mode, feed);
    if (this.lifted.has("outdated")) return void standings.set(layout, { counted: standing.counted });
    if (output.sink.mode === "append" && past.own && past.echoed && !standing.refusal) {
      const sampled = new Sampled(output, { load: past.own, name, stands: false });
      await this.sampler?.sample(file, sampled, [records]);
      const found = await lookFor(run, output, [sampled]);
      if (found instanceof Error || found[0].includes(true)) standing.refusal = superseded();
    }
    standings.set(layout, standing);
  }

  read({ layout }: Records, { index, outputs }: RunFile): void {
    for (const output of outputs) this.recorded.get(output)?.traces.meet(index, layout);
  }

  async afterAll(run: OpenPlan): Promise<void> {
    await this.repeats?.conclude();
    for (const [output, { history, feed }] of this.recorded)
      if (output.sink.mode === "upsert" || output.sink.mode === "sync") warnOfGoingBack(run, output, history, feed);
  }

  /** A file's name may have the day in it. Where no earlier load had the same target, all of the file's count. */
  private earlierLoads(outputs: readonly OpenOutput[]): (readonly Load[])[] {
    const preferring = (target: string, loads: readonly Load[]): readonly Load[] =>
      loads.some((it) => it.target === target) ? loads.filter((it) => it.target === target) : loads;
    const own = outputs
      .flatMap(({ writer }) => writer.history ?? [])
      .map(({ target, loads, doubtful }) =>
        preferring(
          target,
          loads.filter((it) => !doubtful.has(it)),
        ),
      );
    return this.others ? [...own, preferring(targetOf(outputs), this.others)] : own;
  }

  unmet({ tally }: OpenPlan, file: RunFile, delivery: Delivery): Unmet[] {
    const { outputs, table } = file;
    if (!table?.options.expect?.change || this.lifted.has("change")) return [];
    const histories = this.earlierLoads(outputs);
    const { history, compareWith } = this.options;
    const warn = (why: string): void => tally.warnings.note(uncompared(why), undefined);
    if (compareWith && histories.every((loads) => loads.length === 0))
      warn("the record to compare with has no loads. Check its name, and the table's.");
    else if (histories.length === 0 && history === false) warn("`history: false` keeps no record of loads.");
    // A database that cannot keep its record has said so itself.
    else if (histories.length === 0 && !outputs.some(({ sink }) => sink.mode))
      warn("this run has no record of loads. Add `history`.");
    const found = histories.map((loads) => unmetChange(delivery, table, comparable(loads, this.feedOf(file))));
    return found.find((it) => it.length > 0) ?? [];
  }

  private factsOf(outputs: readonly OpenOutput[], own: Pick<RunFacts, "feed" | "replays" | "traces">): RunFacts {
    const held = outputs.map((output) => this.repeats?.withheldFrom(output) ?? []);
    return { ...own, held, hashes: this.hashes, forced: this.lifted.has("change") };
  }

  async prepared(run: OpenPlan): Promise<void> {
    for (const [output, recorded] of this.recorded) {
      const load = loadEntry(run, [output], recorded.history, this.factsOf([output], recorded));
      if (load) await run.outputs.attempt(output.sink, () => recorded.history.add(load));
    }
    if (!this.file || this.options.dryRun) return;
    const jobs = new Map(run.files.map((file) => [file.outputs, this.feedOf(file)]));
    const loads = [...jobs].flatMap(([outputs, feed]) => {
      const fresh = outputs.every(({ sink, writer }) => !sink.mode || writer.history?.fresh);
      const facts = this.factsOf(outputs, { feed, replays: [...this.replayed.values()] });
      return loadEntry(run, outputs, { target: targetOf(outputs), fresh, cleared: fresh, partial: false }, facts) ?? [];
    });
    try {
      const staged = [...jobs.keys()].flat().flatMap(({ sink, paths }) => (sink.mode ? [] : paths));
      this.file.prepare(loads, staged);
    } catch (cause) {
      throw writeFault({ name: this.file.path }, cause);
    }
  }

  /** The rows are published by now, so this must not fail the run. */
  published({ tally }: OpenPlan): void {
    try {
      this.file?.commit();
    } catch (error) {
      const message = `This load is not yet in ${this.file?.path}: ${messageOf(error)}`;
      tally.warnings.note({ code: "no_history", message }, undefined);
    }
  }

  async failed(): Promise<boolean> {
    this.file?.abort();
    return false;
  }
}
