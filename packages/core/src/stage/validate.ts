import { DirectLane } from "../direct/lane.js";
import type { LineFormat } from "../sink/encoded-rows.js";
import type { Layout, RawRecord, Records } from "../source/source.js";
import { unknownColumn } from "../table/binding.js";
import { checkerFor, isAsyncError } from "../table/checker.js";
import { FileReader } from "../table/file-reader.js";
import type { Answers } from "../table/options.js";
import { longRow, salvage } from "../table/pivot.js";
import { type FieldProblem, Invalid } from "../table/problems.js";
import { loadReferences } from "../table/references.js";
import { isExcused, type RowAt, Rules } from "../table/rules.js";
import { mask } from "../table/sensitive.js";
import type { Pivot, TableSpec } from "../table/spec.js";
import { type Account, Batch, isWanted } from "./batch.js";
import type { RunContext } from "./stage.js";
import { forEachLimited } from "./waiting.js";

/** How many records may be waiting on asynchronous refinements at once. */
const CONCURRENCY = 16;
const STAGE = "validate";

/** The stage where records become typed rows. */
export class Validation {
  private file: FileReader | undefined;
  private direct: DirectLane | undefined;
  private current: { account: Account; records: Records } | undefined;
  private readonly reported = new Set<string>();
  private readonly hasSecrets: boolean;

  private constructor(
    private readonly spec: TableSpec,
    private readonly answers: Answers | undefined,
    private readonly run: RunContext,
    private readonly rules: Rules,
    private readonly lineFormat: LineFormat | undefined,
  ) {
    this.hasSecrets = spec.columns.some(({ options }) => options?.sensitive);
  }

  static async open(
    spec: TableSpec,
    answers: Answers | undefined,
    run: RunContext,
    lineFormat: LineFormat | undefined,
  ): Promise<Validation> {
    const { firstRules } = run;
    const firstRule = firstRules.get(spec) ?? [...firstRules.keys()].flatMap(({ unique }) => unique).length;
    firstRules.set(spec, firstRule);
    const references = await loadReferences(spec, run.signal);
    return new Validation(
      spec,
      answers,
      run,
      new Rules(spec, { now: run.now, references, judge: run.judge, firstRule }),
      lineFormat,
    );
  }

  /** The spellings of the file that is being read. */
  get spellings(): Layout["spellings"] {
    return this.file?.layout.spellings;
  }

  private readonly onUnknown = (column: string, record: number): void => {
    if (!this.current || this.reported.has(column) || this.reported.size > 1000) return;
    const { account, records } = this.current;
    this.reported.add(column);
    const line = record < 0 ? (records.layout.dialect?.headerLine ?? 1) : records.line(record);
    account.warnings.push({ ...unknownColumn(column), line });
  };

  private fileFor(records: Records): FileReader {
    if (this.file?.given === records.layout) return this.file;
    // A replay holds only the cells that failed, which are no fair vote on a spelling.
    const votes = records.replay ? undefined : this.run.votes;
    this.file = new FileReader(this.spec, records, { answers: this.answers, votes, onUnknown: this.onUnknown });
    if (records.layout.headers) this.file.reportExtras(this.file.reader(records, 0), -1);
    const needsRows = this.rules.any || this.spec.pivot;
    this.direct = needsRows
      ? undefined
      : this.lineFormat && DirectLane.open(this.spec, this.file, records, this.lineFormat);
    return this.file;
  }

  async process(account: Account, records: Records): Promise<Batch<RawRecord>> {
    this.current = { account, records };
    // The tally counts an unknown column once, and a shard that is run again must report it again.
    this.reported.clear();
    const file = this.fileFor(records);
    account.validated = { table: this.spec, records, bindingOf: (record) => file.reader(records, record).binding };
    const skip = new Uint8Array(records.length);
    for (const rejection of records.damaged) {
      if (isExcused(rejection, file, records, account.records)) continue;
      account.rejections.push(rejection);
      skip[rejection.record] = 1;
    }
    if (this.hasSecrets) {
      account.mask = (problem, record) => mask(problem, file.reader(records, record).binding.columns, records, record);
    }

    const batch = new Batch<RawRecord>(account);
    const outcomes = await this.read(file, records, skip);
    const plain = !this.rules.any && !this.spec.pivot;
    for (let record = 0; record < records.length; record++) {
      const outcome = outcomes[record];
      if (outcome === undefined) continue;
      if (plain && !(outcome instanceof Invalid)) {
        batch.add(outcome, record);
        continue;
      }
      const { pivot } = this.spec;
      const failed = outcome instanceof Invalid ? outcome.problems : [];
      const row = outcome instanceof Invalid ? pivot && (await salvage(this.spec, pivot, outcome)) : outcome;
      if (row) this.conclude({ row, reader: file.reader(records, record), records, record }, failed, batch);
      else account.rejections.push({ record, stage: STAGE, errors: failed.map(({ problem }) => problem) });
    }
    return batch;
  }

  private async read(
    file: FileReader,
    records: Records,
    skip: Uint8Array,
  ): Promise<(RawRecord | Invalid | undefined)[]> {
    const outcomes: (RawRecord | Invalid | undefined)[] = [];
    const checker = checkerFor(this.spec.schema);
    try {
      if (!checker.async && this.direct) return this.direct.read(records, skip);
      if (!checker.async) readAll(file, records, skip, outcomes);
    } catch (thrown) {
      if (!isAsyncError(thrown)) throw thrown;
      checker.async = true;
    }
    if (outcomes.length === records.length) return outcomes;
    const rest = [...skip.keys()].slice(outcomes.length).filter((record) => !skip[record]);
    await forEachLimited(rest, CONCURRENCY, this.run.signal, async (record) => {
      outcomes[record] = await file.reader(records, record).readAsync(records, record);
    });
    return outcomes;
  }

  /** Applies the Table's own rules to a row that zod has passed, or to the good cells of a record to pivot. */
  private conclude(at: RowAt, failed: FieldProblem[], batch: Batch<RawRecord>): void {
    const { row, records, record } = at;
    const { account } = batch;
    const { pivot } = this.spec;
    const problems = [...failed, ...this.rules.check(at)];
    const whole = problems.some(({ field }) => !pivot?.values.includes(field ?? ""));
    const duplicate = whole ? undefined : this.rules.claim(at);
    if (whole || duplicate) {
      account.rejections.push({
        record,
        stage: STAGE,
        errors: [...problems.map(({ problem }) => problem), ...(duplicate ? [duplicate] : [])],
      });
      return;
    }
    if (failed.length === 0) {
      for (const warning of this.rules.warnings(row))
        account.warnings.push({ ...warning, record, line: records.line(record) });
    }
    if (pivot) addLongRows(at, pivot, problems, batch);
    else batch.add(row, record);
  }
}

/** The hot loop stands alone, because V8 optimises a plain function better than an async one. */
function readAll(
  file: FileReader,
  records: Records,
  skip: Uint8Array,
  outcomes: (RawRecord | Invalid | undefined)[],
): void {
  for (let record = 0; record < records.length; record++) {
    outcomes.push(skip[record] ? undefined : file.reader(records, record).read(records, record));
  }
}

function addLongRows(
  { row, records, record }: RowAt,
  pivot: Pivot,
  problems: FieldProblem[],
  batch: Batch<RawRecord>,
): void {
  for (const field of pivot.values) {
    const part = encodeURIComponent(field);
    if (!isWanted(records, record, part)) continue;
    const errors = problems.filter((it) => it.field === field).map(({ problem }) => problem);
    if (errors.length > 0) batch.account.rejections.push({ record, stage: STAGE, errors, part });
    // An optional column that is absent has no cell to make a row of.
    else if (row[field] !== undefined) batch.add(longRow(row, field, pivot), record, part);
  }
}
