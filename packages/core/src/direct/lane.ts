import { z } from "zod";
import { Failure } from "../cell/decoding.js";
import type { Spans } from "../scan/spans.js";
import { ByteBuilder } from "../sink/byte-builder.js";
import { EncodedRows, type LineFormat } from "../sink/encoded-rows.js";
import type { RawRecord, Records } from "../source/source.js";
import { cellOf } from "../table/binding.js";
import { isAsyncError } from "../table/checker.js";
import type { CellFailure } from "../table/decode-row.js";
import type { FileReader } from "../table/file-reader.js";
import { Invalid, problemsOf, thrownProblem } from "../table/problems.js";
import { type RowReader, WARM_RECORDS } from "../table/row-reader.js";
import type { TableSpec } from "../table/spec.js";
import { type FieldRule, isBareObject, ruleOf } from "./field-rule.js";
import { Step } from "./step.js";
import { MOST_BYTES, Workspace } from "./workspace.js";

type Outcome = RawRecord | Invalid | undefined;

/** Short records under a wide header could otherwise ask for gigabytes of pieces. */
const MOST_CELLS = 1 << 19;

/** What is wrong with one record. */
class Faults {
  readonly input: RawRecord = {};
  readonly failures: CellFailure[] = [];
  readonly issues: z.core.$ZodIssue[] = [];
  readonly thrown: unknown[] = [];
}

/**
 * Turns delimited records into lines of JSONL or COPY text with no row in between: a cell in its plainest spelling is checked where it lies, and
 * its bytes are copied. It is the twin of a RowReader followed by the format's encoder, and a property test holds them equal.
 */
export class DirectLane {
  private readonly space: Workspace;
  private readonly steps: Step[];
  /** The text of each cell that was not plain. */
  private readonly extras = new ByteBuilder();
  private readonly faults: (Faults | undefined)[] = [];

  private constructor(
    private readonly reader: RowReader,
    private readonly format: LineFormat,
    rules: readonly FieldRule[],
    doubledQuotes: boolean,
  ) {
    const { columns } = reader.binding;
    this.space = new Workspace(
      columns.map(({ field }) => field.key),
      format,
    );
    this.steps = columns.map((column, i) => new Step(column, rules[i], i, this.space, doubledQuotes));
  }

  /** Undefined for a small file, and where rows are needed: for rules across fields, transforms or nested values. */
  static open(spec: TableSpec, file: FileReader, head: Records, format: LineFormat): DirectLane | undefined {
    const small = head.length < WARM_RECORDS && head.end.byte === head.size;
    if (!head.spans || !head.layout.headers || small) return undefined;
    if (!isBareObject(spec.schema) || spec.extraColumns === "keep") return undefined;
    const reader = file.reader(head, 0);
    const { columns } = reader.binding;
    const rules = columns.flatMap(({ field }) => ruleOf(field.schema) ?? []);
    // The kernel changes a number where it lies, so no two fields may read one column.
    const places = columns.map(({ index }) => index).filter((index) => index >= 0);
    const possible = rules.length === columns.length && places.length > 0 && new Set(places).size === places.length;
    return possible ? new DirectLane(reader, format, rules, head.layout.dialect?.escape === '"') : undefined;
  }

  /** Each record's outcome. The good ones are all one EncodedRows, which is valid until the next call. */
  read(records: Records, skip: Uint8Array): Outcome[] {
    const spans = records.spans as Spans;
    if (spans.text.length > MOST_BYTES || records.length * this.steps.length > MOST_CELLS) {
      return Array.from(skip, (skipped, record) => (skipped ? undefined : this.reader.read(records, record)));
    }
    this.space.load(spans, skip);
    this.faults.length = this.space.records.length;
    this.faults.fill(undefined);
    this.extras.length = 0;
    for (const [number, step] of this.steps.entries())
      this.readLeftCells(step, number, step.takePlainCells(records), records);

    const outcomes = new Array<Outcome>(records.length);
    const encoded = new EncodedRows();
    encoded.bytes = this.space.lines(this.sortOut(records, encoded, outcomes), this.extras.take());
    return outcomes;
  }

  private readLeftCells(step: Step, number: number, count: number, batch: Records): void {
    const { pieces, records, left, extrasAt } = this.space;
    const { extras } = this;
    for (let n = 0; n < count; n++) {
      const piece = 2 * (left[n] * this.steps.length + number);
      const start = extras.length;
      const written = this.slowCell(step, left[n], step.column.decode(cellOf(batch, records[left[n]], step.column)));
      pieces[piece] = extrasAt + start;
      // Outside JSON empty text has no bytes, and the unused mark for quotes keeps it a piece.
      pieces[piece + 1] = written ? 2 * (extras.length - start) || 1 : 0;
    }
  }

  /** Gives each record its outcome, lists the good ones in `space.left`, and returns how many those are. */
  private sortOut(batch: Records, encoded: object, outcomes: Outcome[]): number {
    const { records, left: good } = this.space;
    let count = 0;
    for (let i = 0; i < records.length; i++) {
      const faults = this.faults[i];
      if (faults === undefined) good[count++] = i;
      outcomes[records[i]] = faults === undefined ? (encoded as RawRecord) : this.invalid(batch, records[i], faults);
    }
    return count;
  }

  private faultsOf(i: number): Faults {
    this.faults[i] ??= new Faults();
    return this.faults[i];
  }

  /** Checks a decoded value, and adds its text to the extras. False where it is left out, or at fault. */
  private slowCell(step: Step, i: number, decoded: unknown): boolean {
    const { column } = step;
    let value = decoded;
    let issues: readonly z.core.$ZodIssue[] | undefined;
    if (decoded instanceof Failure) {
      this.faultsOf(i).failures.push({ column, failure: decoded });
      return false;
    }
    try {
      if (step.rule.parses) {
        const result = step.type.safeParse(decoded);
        [value, issues] = [result.data, result.error?.issues];
      } else if (step.checked && decoded != null && !z.validate(step.type, decoded)) {
        // The standard interface gives the issues without building an Error, which takes six times as long.
        ({ issues } = column.field.schema["~standard"].validate(decoded) as { issues: z.core.$ZodIssue[] });
      }
      if (!issues) return this.format.write(column.field.key, value, this.extras);
    } catch (thrown) {
      if (isAsyncError(thrown)) throw thrown;
      this.faultsOf(i).thrown.push(thrown);
      return false;
    }
    for (const issue of issues) {
      issue.path.unshift(column.field.key);
      this.faultsOf(i).issues.push(issue);
      this.faultsOf(i).input[column.field.key] = decoded;
    }
    return false;
  }

  private invalid(records: Records, record: number, { input, failures, issues, thrown }: Faults): Invalid {
    const problems = problemsOf(this.reader.byKey, [records, record], input, failures, thrown.length > 0 ? [] : issues);
    if (thrown.length > 0) problems.push({ problem: thrownProblem(thrown[0]) });
    return new Invalid(problems, input);
  }
}
