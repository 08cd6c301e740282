import type { Answers, Layout, Problem, RawRecord, Records } from "@intake/core";
import { type BoundColumn, leavesOf, type TableSpec } from "@intake/core/binding";
import {
  BatchReader,
  FileReader,
  isExcused,
  type KnownValues,
  openLane,
  RecordChecker,
  ruleOfKey,
  SpellingVotes,
} from "@intake/core/checking";
import { type Cause, causeOf } from "@intake/pages/messages";
import { changed, isSetAside, LEFT_OUT } from "../upload/changes.js";
import type { Change } from "../upload/choices.js";
import { CellsAbove } from "./cells-above.js";
import { type Clash, Duplicates } from "./duplicates.js";
import type { HeldFile } from "./held-file.js";
import type { Pace } from "./pace.js";
import type { ProblemGroup, RowStatus } from "./state.js";

/** An error of one record, from the page's own check or from the server. */
export type Fault = Problem | (Cause & { field?: string });

export const causeOfFault = (fault: Fault): Cause => ("message" in fault ? causeOf(fault) : fault);

/** Few enough records that even a slow rule leaves the page time to answer. */
const SLICE = 1000;
const NO_FAULTS: readonly Fault[] = [];

/** What a check made of one record. */
interface Checked {
  errors?: readonly Fault[];
  data?: RawRecord;
}

/** How many records have each code in each field. */
class Groups {
  private readonly groups = new Map<string, ProblemGroup>();

  add(faults: readonly Fault[], by: number): void {
    for (const { field, code } of faults) {
      const key = `${code} ${field}`;
      const group = this.groups.get(key) ?? { field, code, count: 0 };
      group.count += by;
      this.groups.set(key, group);
    }
  }

  /** The commonest first. */
  list(): ProblemGroup[] {
    const standing = [...this.groups.values()].filter(({ count }) => count > 0);
    return standing.map((group) => ({ ...group })).sort((a, b) => b.count - a.count);
  }
}

/** The verdict on every record of a file under one set of answers, kept right as records change. */
export class Verdicts {
  readonly votes = new SpellingVotes();
  readonly counts = { valid: 0, invalid: 0, leftOut: 0, warned: 0 };
  readonly problems = new Groups();
  readonly warnings = new Groups();
  /** The keys that no field takes, where records bring their own. */
  readonly unknownColumns = new Set<string>();
  /** The errors that a record has by itself. */
  private readonly own: (readonly Fault[])[] = [];
  /** Those, and any that it has through other records or from the server. The counts are of these. */
  private readonly all: (readonly Fault[])[] = [];
  private readonly fromServer = new Map<number, Fault[]>();
  private readonly warned = new Map<number, readonly Fault[]>();
  /** The records that are left out, each with the keys that it would claim. */
  private readonly leftOut = new Map<number, readonly string[] | undefined>();
  private readonly duplicates = new Duplicates();
  private readonly checker: RecordChecker;
  private readonly batchReaders = new Map<Layout, BatchReader>();
  /** For single records. Those above may be made for a file's bytes, which an edited record no longer follows. */
  private readonly readers = new Map<Layout, FileReader>();
  private readonly damage = new WeakMap<Records, Map<number, Records["damaged"][number]>>();
  private readonly above: CellsAbove;
  private claimed: readonly string[] | undefined;

  constructor(
    private readonly spec: TableSpec,
    private readonly file: HeldFile,
    private readonly answers: Answers,
    references: ReadonlyMap<string, KnownValues>,
    /** The importer's own warnings for a record, besides the Table's. */
    private readonly doubtsOf: (record: number) => Fault[],
  ) {
    const claim = (keys: readonly string[]): undefined => {
      this.claimed = keys;
    };
    this.above = new CellsAbove(file, (records) => this.readerOf(records));
    this.checker = new RecordChecker(spec, references, { claim });
  }

  private newReader(head: Records, votes?: SpellingVotes): FileReader {
    const onUnknown = (column: string): void => void this.unknownColumns.add(column);
    return new FileReader(this.spec, head, { answers: this.answers, votes, now: new Date(), onUnknown });
  }

  private readerOf(records: Records): FileReader {
    const reader = this.readers.get(records.layout) ?? this.newReader(records);
    this.readers.set(records.layout, reader);
    return reader;
  }

  /** The headers under which a record has a field's cell. An object may have several, such as `address.city`. */
  headersOf(record: number, field: string): string[] {
    const [records, index] = this.file.locate(record);
    const column = this.readerOf(records).reader(records, index).byKey.get(field);
    // A record with its own keys may lack one that its field is made from, and can be given it.
    if (column?.inputs) return column.inputs.map(({ header }) => header);
    return leavesOf(column ? [column] : []).flatMap(({ index, header }) => (index < 0 ? [] : [header]));
  }

  /** What an empty cell repeats, in a column that fills down. */
  cellAbove(record: number, header: string): unknown {
    const [records, index] = this.file.locate(record);
    const carried = this.above.of(records)?.(index);
    if (!carried) return undefined;
    const { columns } = this.readerOf(records).reader(records, index).binding;
    const column = columns.find((it) => it.options?.fillDown && it.header === header);
    return column && carried[column.field.key];
  }

  /** The columns that a record's fields read, each with how its cells are spelt. */
  columnsOf(record: number): BoundColumn[] {
    const [records, index] = this.file.locate(record);
    return leavesOf(this.readerOf(records).reader(records, index).binding.columns).filter((it) => it.index >= 0);
  }

  private damageOf(records: Records, index: number): Records["damaged"][number] | undefined {
    if (records.damaged.length === 0) return undefined;
    if (!this.damage.has(records)) this.damage.set(records, new Map(records.damaged.map((it) => [it.record, it])));
    return this.damage.get(records)?.get(index);
  }

  isDamaged(record: number): boolean {
    const [records, index] = this.file.locate(record);
    const damage = this.damageOf(records, index);
    return !!damage && !isExcused(damage, this.readerOf(records), records);
  }

  /** Checks a batch as the file has it, in the quick way of a run. `start` is the position of its first record. */
  async checkBatch(batch: Records, start: number, pace: Pace): Promise<void> {
    const { spec, checker } = this;
    const records = this.above.add(batch, start);
    const reader =
      this.batchReaders.get(records.layout) ??
      new BatchReader(spec, this.newReader(records, this.votes), records, openLane);
    this.batchReaders.set(records.layout, reader);
    for (let from = 0; from < records.length; from += SLICE) {
      const skip = new Uint8Array(records.length).fill(1).fill(0, from, from + SLICE);
      for (const damage of records.damaged) {
        if (skip[damage.record] || isExcused(damage, reader.file, records)) continue;
        skip[damage.record] = 1;
        this.conclude(start + damage.record, damage);
      }
      const { read, outcomes, cells } = await reader.read(records, skip, pace.signal);
      const good =
        cells?.rows(
          read.filter((_, i) => !outcomes[i]),
          checker.rules.keys,
        ) ?? [];
      for (let i = 0, next = 0; i < read.length; i++) {
        const outcome = outcomes[i] ?? good[next++];
        this.conclude(
          start + read[i],
          checker.conclude(reader.file.reader(records, read[i]), records, read[i], outcome),
        );
      }
      await pace.breathe((start + from) / this.file.length);
    }
  }

  /** What the Table makes of one record. One that is left out is read too, so that the customer can see what is wrong with it. */
  read(record: number, change?: Change): Promise<Checked> | Checked {
    const [batch, index] = this.file.locate(record);
    const asRead = this.damageOf(batch, index);
    const edits = change && new Map([[index, { ...change, leftOut: undefined }]]);
    const own = { ...batch, damaged: asRead ? [asRead] : [], carried: this.above.of(batch) };
    const records = edits ? changed(own, edits) : own;
    const file = this.readerOf(records);
    const damage = change ? records.damaged[0] : asRead;
    if (damage && !isExcused(damage, file, records)) return damage;
    return this.checker.check(file.reader(records, index), records, index);
  }

  /** Checks one record by itself. Call `settle` after the last. */
  check(record: number, change?: Change): Promise<void> | void {
    this.above.note(record, change);
    return this.recheck(record, change);
  }

  private recheck(record: number, change?: Change): Promise<void> | void {
    const result = this.read(record, change);
    if (result instanceof Promise) return result.then((it) => this.conclude(record, it, change?.leftOut));
    this.conclude(record, result, change?.leftOut);
  }

  private conclude(record: number, { errors = NO_FAULTS, data }: Checked, isLeftOut = false): void {
    this.count(record, -1);
    this.own[record] = errors;
    const keys = data && this.claimed;
    if (isLeftOut) this.leftOut.set(record, keys);
    else this.leftOut.delete(record);
    if (this.spec.unique.length > 0) this.duplicates.set(record, isLeftOut ? undefined : keys);
    const doubts = data ? this.doubtsOf(record) : NO_FAULTS;
    const warnings = data && this.spec.options.warnings ? [...this.checker.rules.warnings(data), ...doubts] : doubts;
    if (warnings.length > 0) this.warned.set(record, warnings);
    else this.warned.delete(record);
    this.judge(record);
  }

  /** Checks the records that repeat a changed cell. Then it decides `unique` for all that were checked, and for those whose keys they share. */
  async settle(pace: Pace): Promise<void> {
    let count = 0;
    for (const [record, change] of this.above.settle()) {
      await this.recheck(record, change);
      await pace.breathe();
    }
    for (const record of this.duplicates.settle()) {
      this.recount(record);
      if (++count % 256 === 0) await pace.breathe();
    }
  }

  /** Gives a record the errors that only the server could find, or takes them away. */
  setFromServer(record: number, faults: Fault[]): void {
    if (faults.length > 0) this.fromServer.set(record, faults);
    else if (!this.fromServer.delete(record)) return;
    this.recount(record);
  }

  serverFaults(record: number): Fault[] {
    return this.fromServer.get(record) ?? [];
  }

  private duplicate({ key, holder }: Clash): Fault {
    const values = { line: String(this.file.line(holder)) };
    return { code: "duplicate", field: this.spec.unique[ruleOfKey(key)][0], fact: { key: "on_row", values } };
  }

  private gather(record: number): readonly Fault[] {
    if (this.own[record].length > 0) return this.own[record];
    const clash = this.duplicates.clashOf(record);
    return clash ? [this.duplicate(clash)] : (this.fromServer.get(record) ?? NO_FAULTS);
  }

  /** Gives a record that is in no count its verdict, and counts it. */
  private judge(record: number): void {
    const faults = this.gather(record);
    this.all[record] = this.leftOut.has(record) ? [LEFT_OUT, ...faults] : faults;
    this.count(record, 1);
  }

  private recount(record: number): void {
    this.count(record, -1);
    this.judge(record);
  }

  private count(record: number, by: number): void {
    if (!this.all[record]) return;
    const status = this.statusOf(record);
    this.counts[status] += by;
    if (status === "invalid") this.problems.add(this.all[record], by);
    const warnings = this.warningsOf(record);
    if (warnings.length === 0) return;
    this.counts.warned += by;
    this.warnings.add(warnings, by);
  }

  faultsOf(record: number): readonly Fault[] {
    return this.all[record] ?? NO_FAULTS;
  }

  /** Its faults and, for a record that is left out and so claims no key, the record that it would repeat. */
  reasonsOf(record: number): readonly Fault[] {
    const clash = this.duplicates.clashWith(this.leftOut.get(record));
    return clash ? [...this.faultsOf(record), this.duplicate(clash)] : this.faultsOf(record);
  }

  /** Only a valid record has any. */
  warningsOf(record: number): readonly Fault[] {
    return (this.faultsOf(record).length === 0 && this.warned.get(record)) || NO_FAULTS;
  }

  statusOf(record: number): RowStatus {
    const faults = this.faultsOf(record);
    return faults.length === 0 ? "valid" : isSetAside(faults[0]) ? "leftOut" : "invalid";
  }
}
