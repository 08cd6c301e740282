import { flatOf, type Layout, type Position, type RawRecord, type Records } from "../source/source.js";
import { bindAll } from "./binding.js";
import type { Answers } from "./options.js";
import { RowReader } from "./row-reader.js";
import type { TableSpec } from "./spec.js";
import type { SpellingVotes } from "./votes.js";

const MOST_SHAPES = 1000;

export interface ReadingContext {
  answers?: Answers;
  votes?: SpellingVotes;
  /** The clock by which `notInFuture` settles a century. */
  now?: Date;
  onUnknown(column: string, record: number): void;
}

/** A Table laid over records of one Layout. Where they bring their own keys, each list of keys gets its own reader. */
export class ShapeReaders {
  private readonly shapes = new Map<string, RowReader>();
  private readonly reportedIn = new WeakMap<RowReader, Position>();
  private last: RowReader | undefined;

  constructor(
    readonly spec: TableSpec,
    /** It has its spellings. */
    readonly layout: Layout,
    protected readonly context: ReadingContext,
  ) {
    if (layout.headers) this.last = this.readerFor(layout.headers);
  }

  private readerFor(headers: readonly string[]): RowReader {
    const { answers, votes, now, onUnknown } = this.context;
    return new RowReader(this.spec, bindAll(this.spec, headers, this.layout, answers, votes, now), onUnknown);
  }

  /** The reader for a record. `record` is ignored in a file that has headers. */
  reader(records: Records, record: number): RowReader {
    if (this.last && this.layout.headers) return this.last;
    // A flat record's keys are known with no object made of it.
    const flat = flatOf(records);
    const object = flat?.widths[record] ? flat.model : records.object(record);
    if (!this.last || !hasKeys(object, this.last.binding.headers)) this.last = this.readerForShape(Object.keys(object));
    // Unknown keys are reported for each batch, since the batch before may have been a shard's that was discarded.
    if (this.last.binding.extras.length > 0 && this.reportedIn.get(this.last) !== records.end) {
      this.reportedIn.set(this.last, records.end);
      this.reportExtras(this.last, record);
    }
    return this.last;
  }

  readerForShape(keys: readonly string[]): RowReader {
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
