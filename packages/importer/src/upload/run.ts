import {
  IntakeError,
  type Job,
  type Pipeline,
  pipeline,
  type QuarantineEntry,
  type RunOptions,
  type Sink,
  type Source,
  type Table,
} from "@intake/core";
import { causeOf, isFileFault, type Stop, stopOf } from "@intake/pages/messages";
import { changed, isSetAside } from "./changes.js";
import { type Change, type Choices, invalidUpload } from "./choices.js";
import type { ImportOutcome, RecordFault } from "./outcome.js";

/** What becomes of an upload's rows. */
export interface Destination<Row, Key extends string> extends Pick<RunOptions, "signal" | "clock"> {
  table: Table<Row, Key>;
  /** Adds your own stages to the valid rows, and ends them in a Sink. */
  load(rows: Pipeline<Row>): Job;
  /** Keeps the records that the customer left out. */
  quarantine: Sink<QuarantineEntry>;
  /** By the code of one of your own checks: the field in whose cell its error is shown. */
  fields?: Readonly<Record<string, NoInfer<Key>>>;
}

/** The rest come to light once these are fixed. */
const MOST_ERRORS = 10_000;

const placeKey = (source: string, sheet: string | undefined, line: number, byte: number | undefined): string =>
  JSON.stringify([source, sheet, line, byte]);

/** A Source with a person's changes made. It notes the position of each record that a run asks the origin of. */
function withChanges(source: Source, changes: readonly Change[], positions: Map<string, number[]>): Source {
  const sorted = changes.toSorted((a, b) => a.record - b.record);
  return {
    bytes: source.bytes,
    async *open(want) {
      let [start, next] = [0, 0];
      for await (const read of source.open(want)) {
        const first = start;
        start += read.length;
        const own = new Map<number, Change>();
        for (; sorted[next]?.record < start; next++) own.set(sorted[next].record - first, sorted[next]);
        const records = sorted.length > 0 ? changed(read, own) : read;
        yield {
          ...records,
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
  return thrown instanceof IntakeError && isFileFault(thrown.code) ? stopOf(thrown, thrown.report) : undefined;
}

/** The outcome of a failure that is the upload's fault. Any other is thrown again. */
export function refusal(thrown: unknown): ImportOutcome<never> {
  const reason = reasonFor(thrown);
  if (reason) return { status: "refused", reason };
  throw thrown;
}

/** Runs a file with a person's choices through an ordinary pipeline. It stores every row that is not left out, or none. */
export async function runImport<Row, Key extends string>(
  source: Source,
  { reading, answers, changes }: Choices<Key>,
  { table, load, quarantine, fields = {}, signal, clock }: Destination<Row, Key>,
): Promise<ImportOutcome<Key>> {
  const positions = new Map<string, number[]>();
  const errors: RecordFault<Key>[] = [];
  const onRejected = (entries: readonly QuarantineEntry[]): void => {
    for (const { _source, _layout, _line, _byte, _errors } of entries) {
      const record = positions.get(placeKey(_source, _layout.sheet, _line, _byte))?.shift() as number;
      if (_errors.some(isSetAside) || errors.length >= MOST_ERRORS) continue;
      for (const problem of _errors) {
        const field = Object.hasOwn(fields, problem.code) ? fields[problem.code] : (problem.field as Key | undefined);
        errors.push({ record, field, ...causeOf(problem) });
      }
    }
  };
  try {
    const report = await load(pipeline(withChanges(source, changes, positions)).validate(table, answers)).run({
      quarantine: vetoing(quarantine, () => errors.length > 0),
      maxInvalid: "100%",
      variant: JSON.stringify({ reading, answers, changes }),
      ...{ onRejected, signal, clock },
    });
    const repeated = report.inputs?.some(({ alreadyLoaded }) => alreadyLoaded) || undefined;
    return {
      status: "imported",
      imported: report.accepted,
      leftOut: report.rejected,
      filtered: report.filtered,
      repeated,
    };
  } catch (thrown) {
    const vetoed = errors.length > 0 && thrown instanceof IntakeError && thrown.code === "too_many_invalid";
    return vetoed ? { status: "rejected", errors } : refusal(thrown);
  }
}
