import {
  IntakeError,
  type Job,
  type Pipeline,
  type Problem,
  pipeline,
  type QuarantineEntry,
  type Records,
  type Report,
  type RunOptions,
  type Sink,
  type Source,
  type Table,
} from "@intake/core";
import { specOf } from "@intake/core/binding";
import { stagesOf } from "@intake/core/checking";
import { causeOf, type Stop, stopOf } from "@intake/pages/messages";
import { changed, isSetAside } from "./changes.js";
import { type Change, type Choices, invalidUpload } from "./choices.js";
import { columnMaker } from "./made-columns.js";
import type { ImportOutcome, ImportWarning, RecordFault } from "./outcome.js";
import { spellingSettler } from "./spelling.js";

/** What an upload is run with. */
export interface RunSettings<Row, Key extends string> extends Pick<RunOptions, "signal" | "clock" | "scope"> {
  /** The same Table as in the page. */
  table: Table<Row, Key>;
  /** By the code of one of your own checks: the field in whose cell its error is shown. */
  fields?: Readonly<Record<string, NoInfer<Key>>>;
}

interface Run<Row, Key extends string> extends RunSettings<Row, Key> {
  load(rows: Pipeline<Row>, upload: { id: string }): Job;
  quarantine: Sink<QuarantineEntry>;
  dryRun?: boolean;
}

/** A batch, with the position of its first record in the file. */
export type PlacedRecords = Records & { first: number };

/** The rest come to light once these are fixed. */
export const MOST_ERRORS = 10_000;

const placeKey = (source: string, sheet: string | undefined, line: number, byte: number | undefined): string =>
  JSON.stringify([source, sheet, line, byte]);

/** A Source with a person's columns and changes made. It notes the position of each record that a run asks the origin of. */
function withChanges(
  source: Source,
  withMade: (records: Records) => Records,
  changes: readonly Change[],
  positions: Map<string, number[]>,
): Source {
  const sorted = changes.toSorted((a, b) => a.record - b.record);
  return {
    bytes: source.bytes,
    async *open(want): AsyncGenerator<PlacedRecords> {
      let [start, next] = [0, 0];
      for await (const read of source.open(want)) {
        const first = start;
        start += read.length;
        const own = new Map<number, Change>();
        for (; sorted[next]?.record < start; next++) own.set(sorted[next].record - first, sorted[next]);
        const records = sorted.length > 0 ? changed(withMade(read), own) : withMade(read);
        yield {
          ...records,
          first,
          origin(record) {
            const origin = records.origin(record);
            const key = placeKey(read.layout.source, read.layout.sheet, origin.line, origin.byte);
            const known = positions.get(key) ?? [];
            if (known.at(-1) !== first + record) known.push(first + record);
            positions.set(key, known);
            return origin;
          },
        };
      }
      if (next < sorted.length) throw invalidUpload("a change names a record that the file lacks.");
    },
  };
}

/** A quarantine that fails the run at the last moment, so that every error is known and nothing is published. */
function vetoing(quarantine: Sink<QuarantineEntry>, objects: () => boolean): Sink<QuarantineEntry> {
  return {
    ...quarantine,
    async open(context) {
      const writer = await quarantine.open(context);
      return {
        write: (entries) => writer.write(entries),
        prepare(outcome) {
          if (objects()) throw new IntakeError("too_many_invalid", "Some records that were not left out have errors.");
          return writer.prepare?.(outcome);
        },
        commit: () => writer.commit(),
        abort: () => writer.abort(),
        retract: () => writer.retract?.(),
      };
    },
  };
}

/** What a customer is told of a failure, where it is the upload's fault. */
export function reasonFor(thrown: unknown): Stop | undefined {
  const stop = thrown instanceof IntakeError ? stopOf(thrown, thrown.report) : undefined;
  return stop?.code === "receiver" ? undefined : stop;
}

/** The outcome of a failure that is the upload's fault. Any other is thrown again. */
export function refusal(thrown: unknown): ImportOutcome<never> {
  const reason = reasonFor(thrown);
  if (reason) return { status: "refused", reason };
  throw thrown;
}

/** The application's own warnings. Intake's others speak to a programmer, and may name the database. */
function warningsIn({ warnings }: Report, job: Job, table: Table<unknown>): ImportWarning[] | undefined {
  const stages = stagesOf(job.plan).map(({ definition: [name] }) => name);
  const isOwn = (code: string): boolean =>
    stages.includes(`warn:${code}`) || !!specOf(table).options.warnings?.some((it) => it.code === code);
  const own = warnings
    .filter(({ code }) => isOwn(code))
    .map(({ code, count, examples }) => ({
      code,
      count,
      examples: examples.map(({ line = 0, message }) => ({ line, fact: causeOf({ code, message }).fact })),
    }));
  return own.length > 0 ? own : undefined;
}

/** The application's code failed on the row. No fix of the row would help, and none may be asked for. */
const isBreakdown = ({ code }: Problem): boolean => code === "stage_threw" || code === "lookup_failed";

/** A problem as the page is told of it. */
export function faultOf<Key extends string>(
  record: number,
  problem: Problem,
  fields: Readonly<Record<string, Key>> = {},
): RecordFault<Key> {
  const field = Object.hasOwn(fields, problem.code) ? fields[problem.code] : (problem.field as Key | undefined);
  return { record, field, ...causeOf(problem) };
}

/** Runs a file with a person's choices through an ordinary pipeline. It stores every row that is not left out, or none. */
export async function runImport<Row, Key extends string>(
  source: Source,
  { id, made, answers, changes }: Choices<Key>,
  { table, load, quarantine, fields, signal, clock, scope, dryRun }: Run<Row, Key>,
): Promise<ImportOutcome<Key>> {
  const positions = new Map<string, number[]>();
  const errors: RecordFault<Key>[] = [];
  let breakdown: Problem | undefined;
  const onRejected = (entries: readonly QuarantineEntry[]): void => {
    for (const { _source, _layout, _line, _byte, _errors } of entries) {
      breakdown = _errors.find(isBreakdown);
      if (breakdown) throw new Error(breakdown.message);
      const record = positions.get(placeKey(_source, _layout.sheet, _line, _byte))?.shift() as number;
      if (_errors.some(isSetAside) || errors.length >= MOST_ERRORS) continue;
      for (const problem of _errors) errors.push(faultOf(record, problem, fields));
    }
  };
  try {
    const [withMade, settled] = [columnMaker(specOf(table), made), spellingSettler(specOf(table), answers)];
    const records = withChanges(source, (it) => settled(withMade(it)), changes, positions);
    const job = load(pipeline(records).validate(table, answers), { id });
    const report = await job.run({
      quarantine: vetoing(quarantine, () => errors.length > 0),
      maxInvalid: "100%",
      // Two customers may send the same bytes, and a try may have an edit that the one before lacked.
      variant: id,
      ...{ onRejected, signal, clock, scope, dryRun },
    });
    const repeated = report.inputs?.some(({ alreadyLoaded }) => alreadyLoaded) || undefined;
    // A dry run has no quarantine that could fail it.
    if (errors.length > 0) return { status: "rejected", errors };
    if (dryRun) return { status: "previewed", changes: repeated ? undefined : report.changes };
    return {
      status: "imported",
      imported: report.accepted,
      leftOut: report.rejected,
      filtered: report.filtered,
      repeated,
      warnings: warningsIn(report, job, table),
    };
  } catch (thrown) {
    if (breakdown) throw breakdown.cause ?? thrown;
    // An earlier try of this very upload has arrived, though with other edits or rows that have changed since.
    if (thrown instanceof IntakeError && thrown.code === "rows_missing")
      return { status: "imported", imported: 0, leftOut: 0, filtered: 0, repeated: true };
    const vetoed = errors.length > 0 && thrown instanceof IntakeError && thrown.code === "too_many_invalid";
    return vetoed ? { status: "rejected", errors } : refusal(thrown);
  }
}
