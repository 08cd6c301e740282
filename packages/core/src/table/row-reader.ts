import { setOwn } from "../cell/parse-json.js";
import type { Problem } from "../rejection/rejection.js";
import type { RawRecord, Records } from "../source/source.js";
import { type Binding, type BoundColumn, cellOf, describeRefused, unknownColumn } from "./binding.js";
import { type Checked, type Checker, checkerFor, isAsyncError } from "./checker.js";
import { type CellFailure, plainRowDecoder, type RowDecoder } from "./decode-row.js";
import { hasNestedKeys, keptCell, keptKey, visitNestedExtras } from "./extras.js";
import { Invalid, problemsOf, thrownProblem } from "./problems.js";
import type { TableSpec } from "./spec.js";

/** Generating code costs about as much as this many records in the plain lane. */
export const WARM_RECORDS = 200;

/** Decodes and checks the `i`th record to be read. */
export interface RecordWork {
  now(i: number): RawRecord | Invalid;
  later(i: number): Promise<RawRecord | Invalid>;
}

/** Turns the records that have one list of headers into rows. */
export class RowReader {
  readonly byKey: ReadonlyMap<string, BoundColumn>;
  /** Why every record with these headers is rejected, if it is. */
  readonly refused: Problem | undefined;
  private readonly checker: Checker;
  private readonly nested: BoundColumn[];
  private readonly hasExtras: boolean;
  private decoder: RowDecoder;
  private uses = 0;
  private failures: CellFailure[] = [];

  constructor(
    private readonly spec: TableSpec,
    readonly binding: Binding,
    /** Told of each column or nested key that no field takes. */
    private readonly onUnknown: (column: string, record: number) => void,
  ) {
    const { columns, extras } = binding;
    this.byKey = new Map(columns.map((column) => [column.field.key, column]));
    this.refused = describeRefused(spec, binding);
    this.checker = checkerFor(spec.schema);
    this.decoder = plainRowDecoder(columns);
    this.nested = spec.extraColumns === "ignore" ? [] : columns.filter(({ field }) => hasNestedKeys(field));
    this.hasExtras = this.nested.length > 0 || (spec.extraColumns === "keep" && !spec.rest && extras.length > 0);
  }

  /** Counts a record, and takes a quicker decoder once there have been enough. A module with only a Table does without its code. */
  warm(records: Records, quicker: (columns: readonly BoundColumn[], records: Records) => RowDecoder): this {
    if (++this.uses === WARM_RECORDS) this.decoder = quicker(this.binding.columns, records);
    return this;
  }

  /** The row, or why there is none. It throws if the type turns out to await. */
  read(records: Records, record: number): RawRecord | Invalid {
    if (this.failures.length > 0) this.failures = [];
    return this.check(records, record, this.decoder(records, record, this.failures), this.failures);
  }

  async readAsync(records: Records, record: number): Promise<RawRecord | Invalid> {
    const failures: CellFailure[] = [];
    return this.checkAsync(records, record, this.decoder(records, record, failures), failures);
  }

  /** The same for a record whose cells have been decoded into `input`. */
  check(records: Records, record: number, input: RawRecord, failures: readonly CellFailure[]): RawRecord | Invalid {
    let checked: Checked;
    try {
      checked = this.checker.check(this.withExtras(records, record, input));
    } catch (thrown) {
      if (isAsyncError(thrown)) throw thrown;
      return this.threw(records, record, input, failures, thrown);
    }
    if (checked.success && failures.length === 0 && !this.hasExtras && !this.refused) return checked.data as RawRecord;
    return this.conclude(records, record, input, failures, checked);
  }

  checkAsync(
    records: Records,
    record: number,
    input: RawRecord,
    failures: readonly CellFailure[],
  ): Promise<RawRecord | Invalid> {
    return this.checker.checkAsync(this.withExtras(records, record, input)).then(
      (checked) => this.conclude(records, record, input, failures, checked),
      (thrown) => this.threw(records, record, input, failures, thrown),
    );
  }

  /** A loose type sees the kept columns too. They go into a copy, since a record may be checked twice. */
  private withExtras(records: Records, record: number, input: RawRecord): RawRecord {
    if (!this.hasExtras || !this.spec.loose || this.spec.rest || this.spec.extraColumns !== "keep") return input;
    const whole = Object.assign(Object.create(Object.getPrototypeOf(input)), input);
    this.copyExtras(records, record, whole);
    return whole;
  }

  private threw(
    records: Records,
    record: number,
    input: RawRecord,
    failures: readonly CellFailure[],
    thrown: unknown,
  ): Invalid {
    const problems = problemsOf(this.byKey, [records, record], input, failures, []);
    return new Invalid([...problems, { problem: thrownProblem(thrown) }], input);
  }

  private conclude(
    records: Records,
    record: number,
    input: RawRecord,
    failures: readonly CellFailure[],
    checked: Checked,
  ) {
    if (this.refused) return new Invalid([{ problem: this.refused }], input);
    if (!checked.success || failures.length > 0) {
      return new Invalid(
        problemsOf(this.byKey, [records, record], input, failures, checked.error?.issues ?? []),
        input,
      );
    }
    const row = checked.data as RawRecord;
    const { extraColumns, loose } = this.spec;
    const unknown: string[] = [];
    for (const { field, header } of this.nested) {
      visitNestedExtras(field, input[field.key], row[field.key], header, (path, restore) => {
        if (extraColumns === "keep") restore();
        else if (extraColumns === "error") unknown.push(path);
        else this.onUnknown(path, record);
      });
    }
    if (unknown.length > 0) return new Invalid([{ problem: unknownColumn(unknown[0]) }], input);
    if (extraColumns === "keep" && !loose) this.copyExtras(records, record, row);
    return row;
  }

  private copyExtras(records: Records, record: number, target: RawRecord): void {
    for (const index of this.binding.extras) {
      const header = this.binding.headers[index];
      const cell = cellOf(records, record, { index, header });
      const key = keptKey(header, (it) => this.byKey.has(it) || Object.hasOwn(target, it));
      setOwn(target, key, keptCell(cell, records.layout));
    }
  }
}
