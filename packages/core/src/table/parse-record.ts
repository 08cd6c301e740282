import { isPlainObject } from "../cell/parse-json.js";
import { IntakeError } from "../rejection/error.js";
import type { Problem } from "../rejection/rejection.js";
import { notAnObject } from "../source/from-records.js";
import { listRecords } from "../source/listed-records.js";
import type { Layout, RawRecord, Records } from "../source/source.js";
import { checkerFor, isAsyncError } from "./checker.js";
import { FileReader } from "./file-reader.js";
import { Invalid } from "./problems.js";
import { type KnownValues, listedReferences } from "./references.js";
import type { RowReader } from "./row-reader.js";
import { Rules } from "./rules.js";
import { mask } from "./sensitive.js";
import type { TableSpec } from "./spec.js";

type Parsed = { success: true; data: RawRecord } | { success: false; errors: Problem[] };

/** Reads single records. No record's spelling is evidence for another's, so what has two meanings is an error. */
export class RecordParser {
  private readonly layout: Layout = { source: "record", format: "records", spellings: {} };
  private readonly file: FileReader;
  private readonly references: Map<string, KnownValues>;

  constructor(private readonly spec: TableSpec) {
    this.file = new FileReader(spec, listRecords(this.layout, []), { onUnknown() {} });
    this.references = listedReferences(spec);
  }

  parse(cells: RawRecord): Parsed {
    if (!isPlainObject(cells)) return { success: false, errors: [notAnObject(cells)] };
    const records = listRecords(this.layout, [{ line: 1, cells }]);
    const reader = this.file.reader(records, 0);
    const awaits = (): IntakeError =>
      new IntakeError("invalid_table", "This Table has asynchronous rules. Use safeParseAsync.");
    if (checkerFor(this.spec.schema).awaits) throw awaits();
    try {
      return this.conclude(reader, records, reader.read(records, 0));
    } catch (thrown) {
      throw isAsyncError(thrown) ? awaits() : thrown;
    }
  }

  async parseAsync(cells: RawRecord): Promise<Parsed> {
    if (!isPlainObject(cells)) return { success: false, errors: [notAnObject(cells)] };
    const records = listRecords(this.layout, [{ line: 1, cells }]);
    const reader = this.file.reader(records, 0);
    return this.conclude(reader, records, await reader.readAsync(records, 0));
  }

  private conclude(reader: RowReader, records: Records, row: RawRecord | Invalid): Parsed {
    const context = { now: new Date(), references: this.references, judge: { claim: () => undefined }, firstRule: 0 };
    const problems =
      row instanceof Invalid ? row.problems : new Rules(this.spec, context).check({ row, reader, records, record: 0 });
    if (problems.length === 0) return { success: true, data: row as RawRecord };
    const sensitive = reader.binding.columns.filter(({ options }) => options?.sensitive);
    return { success: false, errors: problems.map(({ problem }) => mask(problem, sensitive, records, 0)) };
  }
}
