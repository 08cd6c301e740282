import { Failure } from "../cell/decoding.js";
import { isDateKind } from "../cell/field.js";
import { settleLayout } from "../detect/spelling/settle-layout.js";
import { IntakeError } from "../rejection/error.js";
import type { Problem } from "../rejection/rejection.js";
import { quote } from "../rejection/wording.js";
import { soundRecords } from "../source/sound-records.js";
import type { Layout, Position, RawRecord, Records } from "../source/source.js";
import { type Binding, type BoundColumn, bind, cellOf, describeMissing } from "./binding.js";
import type { Answers } from "./options.js";
import { RowReader } from "./row-reader.js";
import type { TableSpec } from "./spec.js";
import type { SpellingVotes } from "./votes.js";

const MOST_SHAPES = 1000;

export interface ReadingContext {
  answers?: Answers;
  votes?: SpellingVotes;
  onUnknown(column: string, record: number): void;
}

/** A column in which the head has cells with two meanings, and nothing to choose by. */
export interface Ambiguity {
  column: BoundColumn;
  failure: Failure;
  /** The first such cell. */
  record: number;
  /** Most of the column's values are such cells. */
  prevalent: boolean;
}

export function findAmbiguities(binding: Binding, head: Records, records: readonly number[]): Ambiguity[] {
  return binding.columns.flatMap((column) => {
    const { kind } = column.field;
    const settled = isDateKind(kind) ? column.how.dateOrder : column.how.decimal;
    if (settled || !(isDateKind(kind) || ["number", "integer", "bigint"].includes(kind))) return [];
    const values = records.map((record) => column.decode(cellOf(head, record, column)));
    const isOpen = (value: unknown): value is Failure => value instanceof Failure && value.code.startsWith("ambiguous");
    const first = values.findIndex(isOpen);
    const prevalent = values.filter(isOpen).length * 2 >= values.filter((value) => value != null).length;
    return first < 0 ? [] : [{ column, failure: values[first] as Failure, record: records[first], prevalent }];
  });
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
    if (fresh && !head.replay) this.refuseAmbiguity(head);
  }

  private refuseHeaders({ binding, refused }: RowReader): void {
    const problem: Problem | undefined =
      refused?.code === "unknown_column"
        ? (describeMissing(binding) ?? refused)
        : (refused ?? describeMissing(binding));
    const line = this.layout.dialect?.headerLine;
    if (problem)
      throw new IntakeError(problem.code, `${this.layout.source}${line ? `:${line}` : ""}: ${problem.message}`);
  }

  private refuseAmbiguity(head: Records): void {
    const records = soundRecords(head);
    if (records.length === 0) return;
    const headers = this.layout.headers ?? Object.keys(head.object(records[0]));
    const binding = bind(this.spec, headers, this.layout, this.context.answers);
    const found = findAmbiguities(binding, head, records).find(({ prevalent }) => prevalent);
    if (!found) return;
    const { column, failure, record } = found;
    const cell = column.options?.sensitive ? "the value" : quote(cellOf(head, record, column));
    const place = `${this.layout.source}:${head.line(record)}, column ${quote(column.header)}`;
    throw new IntakeError(failure.code, `${place}: ${cell} ${failure.reason}`);
  }

  private readerFor(headers: readonly string[]): RowReader {
    const { answers, votes, onUnknown } = this.context;
    return new RowReader(this.spec, bind(this.spec, headers, this.layout, answers, votes), onUnknown);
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
