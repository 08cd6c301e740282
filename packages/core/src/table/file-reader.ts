import { settleLayout } from "../detect/spelling/settle-layout.js";
import { IntakeError } from "../rejection/error.js";
import type { Problem } from "../rejection/rejection.js";
import { soundRecords } from "../source/sound-records.js";
import type { Layout, Position, RawRecord, Records } from "../source/source.js";
import { faultOf, findAmbiguities } from "./ambiguities.js";
import { bind, describeMissing } from "./binding.js";
import type { Answers } from "./options.js";
import { RowReader } from "./row-reader.js";
import type { TableSpec } from "./spec.js";
import { placeIn, spellingError } from "./spelling-fault.js";
import type { SpellingVotes } from "./votes.js";

export { type Ambiguity, findAmbiguities } from "./ambiguities.js";

const MOST_SHAPES = 1000;

export interface ReadingContext {
  answers?: Answers;
  votes?: SpellingVotes;
  /** The clock by which `notInFuture` settles a century. */
  now?: Date;
  onUnknown(column: string, record: number): void;
}

/** A Table laid over one file. Where records bring their own keys, each list of keys gets its own reader. */
export class FileReader {
  private readonly shapes = new Map<string, RowReader>();
  private readonly reportedIn = new WeakMap<RowReader, Position>();
  private last: RowReader | undefined;
  /** The Layout of the file's batches. */
  readonly given: Layout;
  /** The same, with its spellings. */
  readonly layout: Layout;

  constructor(
    private readonly spec: TableSpec,
    head: Records,
    private readonly context: ReadingContext,
  ) {
    this.given = head.layout;
    this.layout = settleLayout(head);
    const fresh = this.layout !== this.given;
    const { headers } = this.layout;
    if (headers) this.last = this.readerFor(headers);
    if (this.last) this.refuseHeaders(this.last);
    // A replay or a shard sees only some of the file, whose head has been judged already.
    if (fresh && !head.replay) this.judgeHead(head);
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
    const binding = bind(this.spec, layout.headers ?? keys(), layout, context.answers, undefined, context.now);
    // A record with its own keys may lack any of them, but an answer's header must be in some.
    this.refuse(describeMissing({ ...binding, columns: binding.columns.filter(({ answer }) => answer) }));
    const found = findAmbiguities(binding, head, records).filter(({ prevalent }) => prevalent);
    if (found.length > 0) throw spellingError(found.map((ambiguity) => faultOf(ambiguity, head, layout)));
  }

  private readerFor(headers: readonly string[]): RowReader {
    const { answers, votes, now, onUnknown } = this.context;
    return new RowReader(this.spec, bind(this.spec, headers, this.layout, answers, votes, now), onUnknown);
  }

  /** The reader for a record. `record` is ignored in a file that has headers. */
  reader(records: Records, record: number): RowReader {
    if (this.last && this.layout.headers) return this.last;
    const object = records.object(record);
    if (!this.last || !hasKeys(object, this.last.binding.headers)) this.last = this.readerForShape(Object.keys(object));
    // Unknown keys are reported for each batch, since the batch before may have been a shard's that was discarded.
    if (this.last.binding.extras.length > 0 && this.reportedIn.get(this.last) !== records.end) {
      this.reportedIn.set(this.last, records.end);
      this.reportExtras(this.last, record);
    }
    return this.last;
  }

  private readerForShape(keys: string[]): RowReader {
    const shape = JSON.stringify(keys);
    const reader = this.shapes.get(shape) ?? this.readerFor(keys);
    if (this.shapes.size === MOST_SHAPES) this.shapes.clear();
    this.shapes.set(shape, reader);
    return reader;
  }

  reportExtras({ binding }: RowReader, record: number): void {
    if (this.spec.extraColumns !== "warn") return;
    for (const place of binding.extras) this.context.onUnknown(binding.headers[place], record);
  }
}

function hasKeys(object: RawRecord, keys: readonly string[]): boolean {
  let count = 0;
  for (const key in object) if (key !== keys[count++]) return false;
  return count === keys.length;
}
