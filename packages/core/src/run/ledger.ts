import { addMeasure } from "../load/measures.js";
import { type QuarantineEntry, quarantineEntry } from "../quarantine/entry.js";
import type { Problem, Rejection } from "../rejection/rejection.js";
import type { Records } from "../source/source.js";
import { Account, inSourceOrder } from "../stage/batch.js";
import type { ChangesOf } from "./expected-fields.js";
import { measureBatch } from "./measure-batch.js";
import { Tally } from "./tally.js";

/** Batches that are counted, and wait for an earlier one. Their bytes are not kept. */
interface Closed {
  tally: Tally;
  entries: QuarantineEntry[];
}

/** Accounts for every record once, in source order, whatever became of its rows. */
export class Ledger {
  private queue: (Account | Closed)[] = [];
  private readonly files = new WeakMap<Account, number>();

  constructor(
    private readonly tally: Tally,
    private readonly timestamp: string,
    private readonly changesOf?: ChangesOf,
  ) {}

  /** `file` is the place of the records' file in the run. */
  begin(records: Records, file: number): Account {
    const account = new Account(records);
    this.files.set(account, file);
    this.queue.push(account);
    return account;
  }

  /** How many records have been read but are not in the run's tally, because a window holds rows from before them. */
  get pending(): number {
    return this.queue.reduce((sum, it) => sum + (it instanceof Account ? it.records.length : it.tally.read), 0);
  }

  /** Counts the batches before the first that a stage still holds, and gives an entry for each record that they rejected. */
  settle(): QuarantineEntry[] {
    const due: Closed = { tally: this.tally, entries: [] };
    const waiting: (Account | Closed)[] = [];
    for (const item of this.queue) {
      if (item instanceof Account && item.holds > 0) {
        waiting.push(item);
        continue;
      }
      const last = waiting.at(-1) ?? due;
      if (!(last instanceof Account)) this.addTo(last, item);
      else waiting.push(item instanceof Account ? this.addTo({ tally: new Tally(), entries: [] }, item) : item);
    }
    this.queue = waiting;
    return due.entries;
  }

  /** Counts what is still held too, for a run that is left before its end. */
  settleAll(): QuarantineEntry[] {
    const due: Closed = { tally: this.tally, entries: [] };
    for (const item of this.queue.splice(0)) this.addTo(due, item);
    return due.entries;
  }

  private addTo(closed: Closed, item: Account | Closed): Closed {
    if (item instanceof Account) this.close(item, closed);
    else {
      closed.tally.add(item.tally.counts());
      for (const entry of item.entries) closed.entries.push(entry);
    }
    return closed;
  }

  private close(account: Account, { tally, entries }: Closed): void {
    const { records, arrived } = account;
    const { source, sheet } = records.layout;
    const where = sheet === undefined ? { source } : { source, sheet };
    // A spread with one more key would cost as much as all else that a rejected record needs here.
    const at = (line: number) => (sheet === undefined ? { source, line } : { source, sheet, line });
    const { measure, excused } = measureBatch(account, this.files.get(account) ?? 0, this.changesOf);
    addMeasure(tally.measures, measure);
    tally.read += records.length - excused.length;
    tally.skipped += records.skipped + excused.length;
    const settled = new Uint8Array(records.length);
    const skipped = [...(records.skippedLines ?? [])];
    for (const { record, footer } of excused) {
      settled[record] = 1;
      skipped.push({ from: records.line(record), to: records.line(record), reason: footer?.kind ?? "note" });
    }
    for (const lines of skipped.sort((a, b) => a.from - b.from)) tally.noteSkipped(where, lines);

    const isSecret = account.validated?.table.columns.some(({ options }) => options?.heading && options.sensitive);
    for (const heading of isSecret ? [] : (records.headings ?? [])) tally.noteHeading({ ...where, ...heading });

    const entriesBefore = entries.length;
    const rejections = account.rejections.filter(({ record }) => !settled[record]).sort(inSourceOrder);
    for (let from = 0, to = 0; from < rejections.length; from = to) {
      while (rejections[to]?.record === rejections[from].record) to++;
      const entry = this.entryFor(account, rejections.slice(from, to));
      for (const problem of entry._errors) tally.errors.note(problem, at(entry._line));
      entries.push(entry);
      settled[rejections[from].record] = 1;
      tally.rejected++;
    }
    const accepted = countArrived(arrived, settled);
    tally.accepted += accepted;
    tally.filtered += records.length - excused.length - (entries.length - entriesBefore) - accepted;

    // By line, so that the examples do not depend on where batches are cut.
    const warnings: Account["warnings"] = [...(records.warnings ?? []), ...account.warnings];
    for (const { line, record, ...warning } of warnings.sort((a, b) => a.line - b.line)) {
      const masked = account.mask && record !== undefined ? account.mask(warning, record) : warning;
      tally.warnings.note(masked, at(line));
    }
  }

  private entryFor({ records, validated, layout, arrived, mask }: Account, rejections: Rejection[]): QuarantineEntry {
    const [{ record, stage }] = rejections;
    const all: Problem[] = rejections.length === 1 ? rejections[0].errors : rejections.flatMap(({ errors }) => errors);
    const errors = mask ? all.map((problem) => mask(problem, record)) : all;
    // In a replay the record's other rows arrived in the first run, so its parts are never widened.
    const inherited = records.replay?.parts(record);
    const partial = (arrived[record] || inherited) && rejections.every(({ part }) => part !== undefined);
    const parts = partial
      ? narrowest(
          rejections.map(({ part }) => part as string),
          inherited,
        )
      : inherited;
    const entry = quarantineEntry(layout, records.origin(record), { stage, errors }, parts, this.timestamp);
    const carried = (validated?.records ?? records).carried?.(record);
    if (carried) entry._carried = carried;
    return entry;
  }
}

/** It stands alone, so that V8 optimises it early. */
function countArrived(arrived: Uint8Array, settled: Uint8Array): number {
  let count = 0;
  for (let record = 0; record < arrived.length; record++) count += arrived[record] & ~settled[record];
  return count;
}

/** The failed parts. Where a replay wanted only some rows below one, those stand in its place. */
function narrowest(failed: string[], inherited: string[] = []): string[] {
  const below = (part: string): string[] => inherited.filter((it) => it.startsWith(`${part}/`));
  return [...new Set(failed.flatMap((part) => (below(part).length > 0 ? below(part) : [part])))];
}
