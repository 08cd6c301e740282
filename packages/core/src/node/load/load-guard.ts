import { choiceIn, type Delivery, isSameChoice } from "../../load/measures.js";
import type { Load } from "../../load/record.js";
import { isReplay } from "../../quarantine/replay.js";
import { messageOf } from "../../rejection/error.js";
import type { Unmet } from "../../rejection/report.js";
import type { RunHook } from "../../run/host.js";
import type { OpenPlan, RunFile } from "../../run/open-plan.js";
import type { DriverOptions } from "../../run/options.js";
import type { OpenOutput } from "../../run/outputs.js";
import { writeFault } from "../../sink/write-fault.js";
import type { Layout, Records, Source } from "../../source/source.js";
import { sha256 } from "../sha256.js";
import { unmetChange } from "./change.js";
import { type Content, isOvertaken, isReplacedSince, loadHolding } from "./earlier-loads.js";
import { HistoryFile } from "./history-file.js";
import type { InputHashes } from "./input-hashes.js";
import { loadEntry, type RunFacts } from "./load-entry.js";

const uncompared = (why: string) => ({ code: "no_history", message: `expect.change was not checked, since ${why}` });

const targetOf = (outputs: readonly OpenOutput[]): string =>
  outputs.map(({ sink }) => sink.name ?? "a Sink").join(", ");

/** Keeps the record of loads, and by it a run from loading a file twice, or an old record over a newer one. */
export class LoadGuard implements RunHook {
  private readonly file: HistoryFile | undefined;
  private readonly facts: RunFacts;
  /** Those of the history file, or of `compareWith`. */
  private others: Load[] | undefined;
  /** For each table of a file: the outputs that already have its rows. */
  private readonly holders = new WeakMap<Layout, Set<OpenOutput>>();
  /** What this run has loaded so far. */
  private readonly taken: { file: RunFile; content: Content }[] = [];

  constructor(
    private readonly options: DriverOptions,
    private readonly hashes: InputHashes,
  ) {
    const { history, force } = options;
    this.file = history ? new HistoryFile(history) : undefined;
    const variant = options.variant === undefined ? null : sha256().update(options.variant).digest("hex");
    this.facts = { variant, forced: !!force, unpacked: hashes.unpacked, held: [], replayed: new Set() };
  }

  async begin({ outputs, context }: OpenPlan): Promise<void> {
    const { history, compareWith: other } = this.options;
    outputs.recorded = history !== false;
    if (this.file) await outputs.claim(this.file.path);
    this.others = typeof other === "string" ? new HistoryFile(other).read() : await other?.loads?.(context.signal);
    this.others ??= this.file?.read();
  }

  async opened({ outputs, files }: OpenPlan): Promise<void> {
    const forced = this.options.force || files.some(({ source }) => isReplay(source) && source.options.force);
    if (this.file) this.hashes.wanted = true;
    for (const output of outputs.opened) {
      const { history } = output.writer;
      if (!history) continue;
      this.hashes.wanted = true;
      output.standing = ({ records: { layout, replay } }) => {
        if (!replay?.timestamp) return this.holders.get(layout)?.has(output) ? "loaded" : undefined;
        if (forced) return undefined;
        if (output.sink.mode === "append" && isReplacedSince(history.loads, replay.timestamp)) return "replaced";
        return isOvertaken(history.loads, replay.timestamp, layout.source) ? "outdated" : undefined;
      };
    }
  }

  async beforeFile(run: OpenPlan, _source: Source, file: RunFile): Promise<void> {
    if (file.outputs.some(({ sink, writer }) => writer.history && sink.mode === "append"))
      await this.hashes.ahead(run, file);
  }

  read({ replay }: Records): void {
    if (replay?.timestamp) this.facts.replayed.add(replay.timestamp);
  }

  passesOver({ tally, context }: OpenPlan, file: RunFile, layout: Layout): boolean {
    const { input, index, outputs } = file;
    if (this.options.force || !this.hashes.unpacked.has(index) || !input?.sha256) return false;
    let holders = this.holders.get(layout);
    if (holders) return holders.size === outputs.length;
    holders = new Set();
    this.holders.set(layout, holders);

    const content = {
      hash: this.hashes.unpacked.get(index) ?? input.sha256,
      choice: choiceIn(layout),
      variant: this.facts.variant,
    };
    const twin = this.taken.find(
      (it) =>
        it.file !== file &&
        it.file.inlet === file.inlet &&
        it.content.hash === content.hash &&
        isSameChoice(it.content.choice, content.choice),
    );
    this.taken.push({ file, content });
    for (const output of outputs) {
      const { history } = output.writer;
      if (!history || output.sink.mode !== "append") continue;
      const earlier =
        loadHolding(history, content) ?? (twin && { time: context.now.toISOString(), name: twin.file.input?.name });
      if (!earlier) continue;
      holders.add(output);
      this.facts.held.push({ output, file: index, choice: content.choice });
      input.alreadyLoaded = earlier.time;
      const which = layout.sheet === undefined ? layout.source : `${layout.source}, sheet "${layout.sheet}",`;
      const message =
        `${which} was passed over: ${output.sink.name} already has it, from ${earlier.name} at ${earlier.time}. ` +
        "To load it again, add --force (force: true).";
      tally.warnings.note({ code: "already_loaded", message }, { source: layout.source, line: 1 });
    }
    return holders.size === outputs.length;
  }

  /** A file's name may have the day in it. Where no earlier load had the same target, all of the file's count. */
  private earlierLoads(outputs: readonly OpenOutput[]): (readonly Load[])[] {
    const own = outputs.flatMap(({ writer }) => writer.history ?? []).map(({ loads }) => loads);
    const same = this.others?.filter(({ target }) => target === targetOf(outputs));
    return same ? [...own, same.length > 0 ? same : (this.others ?? [])] : own;
  }

  unmet({ tally }: OpenPlan, { outputs, table }: RunFile, delivery: Delivery): Unmet[] {
    if (!table?.options.expect?.change || this.options.force) return [];
    const histories = this.earlierLoads(outputs);
    const { history, compareWith } = this.options;
    const warn = (why: string): void => tally.warnings.note(uncompared(why), undefined);
    if (compareWith && histories.every((loads) => loads.length === 0))
      warn("the record to compare with has no loads. Check its name, and the table's.");
    else if (histories.length === 0 && history === false)
      warn("--no-history (history: false) keeps no record of loads.");
    // A database that cannot keep its record has said so itself.
    else if (histories.length === 0 && !outputs.some(({ sink }) => sink.mode))
      warn("this run has no record of loads. Add --history FILE (history).");
    return histories.map((loads) => unmetChange(delivery, table, loads)).find((it) => it.length > 0) ?? [];
  }

  async preparing(run: OpenPlan): Promise<void> {
    for (const output of run.outputs.opened) {
      const { history } = output.writer;
      const load = history && loadEntry(run, [output], history, this.facts);
      if (load) await run.outputs.attempt(output.sink, () => history.add(load));
    }
    if (!this.file) return;
    const jobs = [...new Set(run.files.map(({ outputs }) => outputs))];
    const loads = jobs.flatMap((outputs) => {
      const fresh = outputs.every(({ sink, writer }) => !sink.mode || writer.history?.fresh);
      return loadEntry(run, outputs, { target: targetOf(outputs), loads: this.others ?? [], fresh }, this.facts) ?? [];
    });
    try {
      const staged = jobs.flat().flatMap(({ sink, paths }) => (sink.mode ? [] : paths));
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
