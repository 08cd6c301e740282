import { openLane } from "#lane";
import type { Layout, RawRecord, Records } from "../source/source.js";
import { unknownColumn } from "../table/binding.js";
import { FileReader } from "../table/file-reader.js";
import { type Above, filledDown } from "../table/fill-down.js";
import type { Answers } from "../table/options.js";
import { type FieldProblem, Invalid } from "../table/problems.js";
import { loadReferences } from "../table/references.js";
import { isExcused, type RowAt, Rules } from "../table/rules.js";
import { mask } from "../table/sensitive.js";
import type { TableSpec } from "../table/spec.js";
import { type Account, Batch } from "./batch.js";
import { BatchReader, type ReadBatch } from "./batch-reader.js";
import type { Pivoter } from "./pivot.js";
import type { RunContext } from "./stage.js";

const STAGE = "validate";
const NO_PROBLEMS: readonly FieldProblem[] = [];

/** The stage where records become typed rows. */
export class Validation {
  private reader: BatchReader | undefined;
  private current: { account: Account; records: Records } | undefined;
  private readonly reported = new Set<string>();
  private readonly hasSecrets: boolean;

  private constructor(
    private readonly spec: TableSpec & { pivoter?: Pivoter },
    private readonly answers: Answers | undefined,
    private readonly run: RunContext,
    private readonly rules: Rules,
  ) {
    this.hasSecrets = spec.columns.some(({ options }) => options?.sensitive);
  }

  static async open(spec: TableSpec, answers: Answers | undefined, run: RunContext): Promise<Validation> {
    const { firstRules } = run;
    const firstRule = firstRules.get(spec) ?? [...firstRules.keys()].flatMap(({ unique }) => unique).length;
    firstRules.set(spec, firstRule);
    const references = await loadReferences(spec, run.signal, run.sourceOf, run.watchStored);
    return new Validation(
      spec,
      answers,
      run,
      new Rules(spec, { now: run.now, references, judge: run.judge, firstRule }),
    );
  }

  /** The spellings of the file that is being read. */
  get spellings(): Layout["spellings"] {
    return this.reader?.file.layout.spellings;
  }

  private readonly onUnknown = (column: string, record: number): void => {
    if (!this.current || this.reported.has(column) || this.reported.size > 1000) return;
    const { account, records } = this.current;
    this.reported.add(column);
    const line = record < 0 ? (records.layout.dialect?.headerLine ?? 1) : records.line(record);
    account.warnings.push({ ...unknownColumn(column), line });
  };

  private readerFor(records: Records): BatchReader {
    if (this.reader?.file.given === records.layout) return this.reader;
    // A replay holds only the cells that failed, which are no fair vote on a spelling.
    const votes = records.replay ? undefined : this.run.votes;
    const file = new FileReader(this.spec, records, {
      answers: this.answers,
      votes,
      now: this.run.now,
      onUnknown: this.onUnknown,
    });
    if (records.layout.headers) file.reportExtras(file.reader(records, 0), -1);
    this.reader = new BatchReader(this.spec, file, records, openLane, this.reader);
    return this.reader;
  }

  async process(account: Account, given: Records, above: Above): Promise<Batch<RawRecord>> {
    this.current = { account, records: given };
    // The tally counts an unknown column once, and a shard that is run again must report it again.
    this.reported.clear();
    const reader = this.readerFor(given);
    const { file } = reader;
    const records = filledDown(file, given, above, account.records);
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

    const reading = await reader.read(records, skip, this.run.signal);
    const { cells } = reading;
    const { pivoter } = this.spec;
    account.cells = cells;
    if (pivoter) return this.pivoted(pivoter, reading, account, file, records);
    const { good, rows } = sortOut(reading, account);
    const unmade = rows.length === 0 ? cells : undefined;
    if (!this.rules.any) return new Batch(account, good, unmade ?? rows);

    // The rules see only their own fields, unless one is the user's code, which may also change the row.
    const { keys } = this.rules;
    const shown = unmade?.rows(good, keys) ?? rows;
    const passed = this.applyRules(shown, good, account, file, records);
    const kept = <Item>(items: Item[]): Item[] => items.filter((_, i) => passed[i]);
    return new Batch(account, kept(good), unmade && keys ? unmade : kept(shown));
  }

  private applyRules(
    rows: RawRecord[],
    good: number[],
    account: Account,
    file: FileReader,
    records: Records,
  ): boolean[] {
    return good.map(
      (record, i) =>
        !!this.judge({ row: rows[i], reader: file.reader(records, record), records, record }, NO_PROBLEMS, account),
    );
  }

  private async pivoted(
    pivoter: Pivoter,
    { read, outcomes }: ReadBatch,
    account: Account,
    file: FileReader,
    records: Records,
  ) {
    const batch = new Batch<RawRecord>(account);
    for (const [i, record] of read.entries()) {
      const outcome = outcomes[i];
      const failed = outcome instanceof Invalid ? outcome.problems : NO_PROBLEMS;
      const row = outcome instanceof Invalid ? await pivoter.salvage(outcome) : outcome;
      const at = row && { row, reader: file.reader(records, record), records, record };
      const problems = at && this.judge(at, failed, account);
      if (!at) reject(account, record, failed);
      else if (problems) pivoter.addRows(at, problems, batch);
    }
    return batch;
  }

  /**
   * Applies the Table's own rules to a row that zod has passed, or to the good cells of a record to pivot. It gives the
   * problems of the cells to pivot, or undefined where it has rejected the whole record.
   */
  private judge(at: RowAt, failed: readonly FieldProblem[], account: Account): readonly FieldProblem[] | undefined {
    const { row, records, record } = at;
    const broken = this.rules.check(at);
    const problems = failed.length === 0 ? broken : [...failed, ...broken];
    const whole = problems.length > 0 && problems.some(({ field }) => !this.spec.pivot?.values.includes(field ?? ""));
    const duplicate = whole ? undefined : this.rules.claim(at);
    if (whole || duplicate)
      return void reject(account, record, duplicate ? [...problems, { problem: duplicate }] : problems);
    if (failed.length === 0 && this.spec.options.warnings) {
      for (const warning of this.rules.warnings(row))
        account.warnings.push({ ...warning, record, line: records.line(record) });
    }
    return problems;
  }
}

/** Each entry gets its own copy of a problem, which the lane may have shared between records. */
function reject(account: Account, record: number, problems: readonly FieldProblem[]): void {
  account.rejections.push({ record, stage: STAGE, errors: problems.map(({ problem }) => ({ ...problem })) });
}

/** Rejects the invalid records, and gives the others with such rows as have been made. */
function sortOut({ read, outcomes }: ReadBatch, account: Account): { good: number[]; rows: RawRecord[] } {
  const good: number[] = [];
  const rows: RawRecord[] = [];
  for (let i = 0; i < read.length; i++) {
    const outcome = outcomes[i];
    if (outcome instanceof Invalid) reject(account, read[i], outcome.problems);
    else {
      good.push(read[i]);
      if (outcome) rows.push(outcome as RawRecord);
    }
  }
  return { good, rows };
}
