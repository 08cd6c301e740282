import { IntakeError } from "../rejection/error.js";
import type { Problem } from "../rejection/rejection.js";
import { soundRecords } from "../source/sound-records.js";
import type { Layout, Records } from "../source/source.js";
import { faultOf, findAmbiguities, weighPin } from "./ambiguities.js";
import { bindAll, describeMissing, describeUnrelated, leavesOf } from "./binding.js";
import { headerCurrency } from "./header-currency.js";
import type { RowReader } from "./row-reader.js";
import { settleFor } from "./settle.js";
import { type ReadingContext, ShapeReaders } from "./shape-readers.js";
import type { TableSpec } from "./spec.js";
import { placeIn, spellingError } from "./spelling-fault.js";

/** A Table laid over one file, whose head settles its spellings. It refuses a file that the head shows to be unreadable. */
export class FileReader extends ShapeReaders {
  /** The Layout of the file's batches, which has no spellings yet. */
  readonly given: Layout;

  constructor(spec: TableSpec, head: Records, context: ReadingContext) {
    super(spec, settleFor(spec, head, context.answers), context);
    this.given = head.layout;
    if (this.layout.headers) this.refuseHeaders(this.reader(head, 0));
    // A replay or a shard sees only some of the file, whose head has been judged already.
    if (this.layout !== this.given && !head.replay) this.judgeHead(head);
  }

  private refuseHeaders({ binding, refused }: RowReader): void {
    const problem: Problem | undefined =
      refused?.code === "unknown_column"
        ? (describeMissing(binding) ?? refused)
        : (refused ?? describeMissing(binding));
    this.refuse(problem);
  }

  private refuse(problem: Problem | undefined): void {
    const { layout } = this;
    if (problem)
      throw new IntakeError(problem.code, `${placeIn(layout, layout.dialect?.headerLine)}: ${problem.message}`);
  }

  /** Stops before any row where the head shows that a whole column cannot be read. */
  private judgeHead(head: Records): void {
    const records = soundRecords(head);
    if (records.length === 0) return;
    const { layout, context } = this;
    const keys = (): string[] => [...new Set(records.flatMap((record) => Object.keys(head.object(record))))];
    const binding = bindAll(this.spec, layout.headers ?? keys(), layout, context.answers, context.votes, context.now);
    // A record with its own keys may lack any of them, but an answer's header must be in some.
    this.refuse(describeMissing({ ...binding, columns: binding.columns.filter(({ answer }) => answer) }));
    this.refuse(describeUnrelated(this.spec, binding));
    for (const column of leavesOf(binding.columns)) {
      weighPin(column, head, records);
      const problem = headerCurrency(column);
      if (problem?.code === "wrong_unit") this.refuse(problem);
      // The head's own list is the one that the report takes, also through a transform's view of it.
      head.warnings ??= [];
      if (problem) head.warnings.push({ ...problem, line: layout.dialect?.headerLine ?? 1 });
    }
    const found = findAmbiguities(binding, head, records).filter(({ prevalent }) => prevalent);
    if (found.length > 0) throw spellingError(found.map((ambiguity) => faultOf(ambiguity, head, layout)));
  }
}
