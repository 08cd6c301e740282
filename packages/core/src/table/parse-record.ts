import { isPlainObject } from "../cell/parse-json.js";
import { IntakeError } from "../rejection/error.js";
import type { Problem } from "../rejection/rejection.js";
import { notAnObject } from "../source/not-an-object.js";
import type { Layout, RawRecord, Records } from "../source/source.js";
import { checkAnswers } from "./check-answers.js";
import { checkerFor, isAsyncError } from "./checker.js";
import { type KnownValues, listedReferences } from "./known-values.js";
import type { Answers } from "./options.js";
import { Invalid } from "./problems.js";
import type { RowReader } from "./row-reader.js";
import { Rules } from "./rules.js";
import { mask } from "./sensitive.js";
import { ShapeReaders } from "./shape-readers.js";
import type { TableSpec } from "./spec.js";
import type { KeyJudge } from "./unique.js";

/** One record's row, or all of its errors. */
export type ParseResult<Row> =
  { success: true; data: Row; errors?: never } | { success: false; data?: never; errors: Problem[] };

const NO_CLASH: KeyJudge = { claim: () => undefined };

/** Gives the verdict of a run on one record at a time, in any order and outside any run. Nothing is masked. */
export class RecordChecker {
  readonly rules: Rules;

  constructor(
    private readonly spec: TableSpec,
    references: ReadonlyMap<string, KnownValues>,
    judge: KeyJudge = NO_CLASH,
  ) {
    this.rules = new Rules(spec, { now: new Date(), references, judge, firstRule: 0 });
  }

  /** It throws if the type awaits. */
  checkSync(reader: RowReader, records: Records, record: number): ParseResult<RawRecord> {
    return this.conclude(reader, records, record, reader.read(records, record));
  }

  /** It gives a promise only where the type may await, since one for each record would double the cost. */
  check(reader: RowReader, records: Records, record: number): ParseResult<RawRecord> | Promise<ParseResult<RawRecord>> {
    const checker = checkerFor(this.spec.schema);
    try {
      if (!checker.async) return this.checkSync(reader, records, record);
    } catch (thrown) {
      if (!isAsyncError(thrown)) throw thrown;
      checker.async = true;
    }
    return reader.readAsync(records, record).then((row) => this.conclude(reader, records, record, row));
  }

  /** Applies the Table's own rules to what its type made of a record. */
  conclude(reader: RowReader, records: Records, record: number, row: RawRecord | Invalid): ParseResult<RawRecord> {
    const at = { row: row as RawRecord, reader, records, record };
    const problems = row instanceof Invalid ? row.problems : this.rules.check(at);
    const errors = problems.map(({ problem }) => problem);
    const duplicate = errors.length === 0 && this.rules.claim(at);
    if (duplicate) errors.push(duplicate);
    return errors.length === 0 ? { success: true, data: at.row } : { success: false, errors };
  }
}

/** Reads single records. No record's spelling is evidence for another's, so what has two meanings is an error. */
export class RecordParser {
  private readonly layout: Layout = { source: "record", format: "records", spellings: {} };
  private readonly references: Map<string, KnownValues>;
  /** Callers tend to give the same answers for record after record. */
  private last: { answers: string | undefined; file: ShapeReaders } | undefined;

  constructor(private readonly spec: TableSpec) {
    this.references = listedReferences(spec);
  }

  private open(cells: RawRecord, answers: Answers | undefined): [RowReader, Records, 0] {
    const text = JSON.stringify(answers);
    if (!this.last || this.last.answers !== text) {
      checkAnswers(this.spec, answers);
      const context = { answers: structuredClone(answers), now: new Date(), onUnknown() {} };
      this.last = { answers: text, file: new ShapeReaders(this.spec, this.layout, context) };
    }
    // It is all that a reader asks of a batch with no headers, and spares a small bundle the rest.
    const records = { layout: this.layout, object: () => cells, line: () => 1 } as unknown as Records;
    return [this.last.file.reader(records, 0), records, 0];
  }

  parse(cells: RawRecord, answers?: Answers): ParseResult<RawRecord> {
    if (!isPlainObject(cells)) return { success: false, errors: [notAnObject(cells)] };
    const awaits = (): IntakeError =>
      new IntakeError("invalid_table", "This Table has asynchronous rules. Use safeParseAsync.");
    if (checkerFor(this.spec.schema).awaits) throw awaits();
    const at = this.open(cells, answers);
    try {
      return masked(new RecordChecker(this.spec, this.references).checkSync(...at), ...at);
    } catch (thrown) {
      throw isAsyncError(thrown) ? awaits() : thrown;
    }
  }

  async parseAsync(cells: RawRecord, answers?: Answers): Promise<ParseResult<RawRecord>> {
    if (!isPlainObject(cells)) return { success: false, errors: [notAnObject(cells)] };
    const at = this.open(cells, answers);
    return masked(await new RecordChecker(this.spec, this.references).check(...at), ...at);
  }
}

function masked(result: ParseResult<RawRecord>, { binding }: RowReader, records: Records, record: number) {
  if (result.success) return result;
  return { ...result, errors: result.errors.map((problem) => mask(problem, binding.columns, records, record)) };
}
