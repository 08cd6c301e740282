import { Failure } from "../cell/decoding.js";
import { inherits } from "../cell/nested.js";
import { noVotes } from "../cell/votes.js";
import { flatOf, type RawRecord, type Records } from "../source/source.js";
import { type BoundColumn, cellOf } from "../table/binding.js";
import { isAsyncError } from "../table/checker.js";
import { isLeftOut } from "../table/decode-row.js";
import type { FileReader } from "../table/file-reader.js";
import { plainSpellingOf } from "../table/plain-spelling.js";
import { Invalid } from "../table/problems.js";
import { type RecordWork, type RowReader, WARM_RECORDS } from "../table/row-reader.js";
import type { TableSpec } from "../table/spec.js";
import { Across, aborts, Broken } from "./across.js";
import { LaneCells } from "./cells.js";
import { type Fault, FaultWording, failuresOf } from "./faults.js";
import { type FieldRule, isPlainObjectType, noRule, ruleOf } from "./field-rule.js";
import { KnownCells } from "./known-cells.js";
import { Step, spansOf } from "./step.js";
import { MOST_BYTES, Workspace } from "./workspace.js";

export { addRecords } from "../csv/add-records.js";
export { scanFlat } from "../json/flat-shape.js";
export { lineMakerOf } from "./line-maker.js";
export { plainNumbers } from "./plain-numbers.js";

/** Short records under a wide header could otherwise ask for gigabytes of pieces. */
const MOST_CELLS = 1 << 19;

/** A record with other keys than the lane's is read cell by cell, which is slower than row by row. */
const MOST_STRAYS = 1 / 4;

const NO_VOTES = /* @__PURE__ */ noVotes();

/** For each record of a batch, what is wrong with it. */
type Faults = (Fault[] | undefined)[];

/** A rule for each field, where a row that passes them all needs no more of zod than the rules across its fields. */
function rulesOf(spec: TableSpec): FieldRule[] | undefined {
  if (!isPlainObjectType(spec.schema) || spec.extraColumns === "keep" || spec.pivot) return undefined;
  const rules = spec.columns.flatMap(({ field }) => ruleOf(field) ?? []);
  return rules.length === spec.columns.length ? rules : undefined;
}

/**
 * Reads delimited or flat JSON records a column at a time. A cell in its plainest spelling is decoded and checked where it
 * lies, and any other goes to its column's decoder and to zod. It is the twin of a RowReader, as a property test holds.
 */
export class DirectLane {
  readonly cells: LaneCells;
  /** It checks the cells too. Otherwise it only decodes them, and zod must see each whole row. */
  readonly checks: boolean;
  /** The keys of the flat JSON records that it reads. */
  readonly keys: readonly string[] | undefined;
  private readonly wording = new FaultWording();
  private readonly space: Workspace;
  private readonly steps: Step[];
  /** How many of a record's cells the kernel may read. */
  private readonly width: number;
  /** In the current batch: the reader of each record that is not one of the flat ones. */
  private strays: (RowReader | undefined)[] = [];

  constructor(
    private readonly file: FileReader,
    private readonly reader: RowReader,
    rules: readonly FieldRule[] | undefined,
    /** Set where it checks the cells, and the Table has rules across its fields. */
    private readonly across: Across | undefined,
    head: Records,
    earlier: DirectLane | undefined,
  ) {
    const { columns } = reader.binding;
    const doubledQuotes = head.layout.dialect?.escape === '"';
    const taken = new Set<number>();
    this.checks = !!rules;
    this.keys = flatOf(head)?.keys;
    this.space = new Workspace(
      columns.map(({ field }) => field.key),
      earlier?.space,
    );
    let known: KnownCells | undefined;
    const knownCells = (): KnownCells => {
      known ??= new KnownCells(this.space);
      return known;
    };
    this.steps = columns.map((column, i) => {
      // The kernel changes a number where it lies, so it reads a cell for one field only.
      const readable = column.index >= 0 && plainSpellingOf(column) !== "none" && !taken.has(column.index);
      if (readable) taken.add(column.index);
      const losesPlaces = column.field.kind === "decimal" && head.layout.typed && !flatOf(head)?.exact;
      const place = readable && !losesPlaces ? (head.spans?.columns?.[column.index] ?? column.index) : -1;
      return new Step(column, rules?.[i] ?? noRule(), i, place, this.space, doubledQuotes, knownCells);
    });
    this.width = this.steps.reduce((width, { place }) => Math.max(width, place + 1), 0);
    this.cells = new LaneCells(this.steps, this.space);
  }

  /**
   * Reads a batch into `cells`. For the records that are `read`, it gives the errors of each that has any or, where zod
   * must still see their rows, that work. Undefined where the batch does not fit.
   */
  read(records: Records, skip: Uint8Array, read: readonly number[]): (Invalid | undefined)[] | RecordWork | undefined {
    const [spans, { length }] = [spansOf(records), records];
    if (!spans || length === 0 || spans.next > MOST_BYTES) return undefined;
    if (length * Math.max(this.steps.length, this.width) > MOST_CELLS) return undefined;
    if (!records.spans && !this.findStrays(records, read)) return undefined;
    const faults = new Array<Fault[] | undefined>(length);
    this.space.load(spans, skip, this.width, !records.spans);
    this.cells.reset(records);
    for (const { known, settled, column } of this.steps) if (settled !== column.how.votes?.settled) known?.forget();
    for (const [number, step] of this.steps.entries()) {
      step.takePlainCells(records, skip);
      if (step.left.length > 0) this.readLeftCells(step, number, records, faults);
      step.vote();
    }
    return this.checks && !this.across ? this.invalids(records, read, faults) : this.rowWork(records, read, faults);
  }

  /** False where the batch is better read by rows. Each reader is asked for in turn, which reports its unknown keys. */
  private findStrays(records: Records, read: readonly number[]): boolean {
    const { widths, count = 0, keys } = flatOf(records) ?? {};
    if (!widths || keys !== this.keys || records.length - count > MOST_STRAYS * records.length) return false;
    this.strays = new Array(records.length);
    let isFirst = true;
    for (const record of read) {
      if (widths[record] > 0 && !isFirst) continue;
      const reader = this.file.reader(records, record);
      if (reader.refused) return false;
      if (widths[record] > 0) isFirst = false;
      else this.strays[record] = reader;
    }
    return true;
  }

  private readLeftCells(step: Step, number: number, records: Records, faults: Faults): void {
    const { left, leftValues, known } = step;
    const { votes = NO_VOTES } = step.column.how;
    const flat = flatOf(records);
    for (const record of left) {
      const stray = this.strays[record];
      const column = stray?.binding.columns[number] ?? step.column;
      // An equal cell may have been learnt since the kernel passed this one.
      if (known && this.space.exports.recall(record, known.buckets)) continue;
      const { agree, open, object } = votes;
      const earlier = faults[record]?.length;
      const cell =
        flat && !stray && step.place >= 0
          ? flat.value(flat.first[record] + 2 * step.place)
          : cellOf(records, record, column);
      const decoded = isLeftOut(column) ? undefined : column.decode(cell);
      left[leftValues.length] = record;
      if (this.across && step.rule.parses) step.decoded[record] = decoded instanceof Failure ? Number.NaN : decoded;
      if (decoded instanceof Failure) {
        note(faults, record, { step, column, decoded, failure: decoded });
        // No type takes NaN, so zod skips the rules that would need the value.
        leftValues.push(Number.NaN);
      } else leftValues.push(this.checks && !step.trusted ? checked(step, column, decoded, record, faults) : decoded);
      if (faults[record]?.length === earlier && votes.object === object)
        known?.learn(record, decoded, votes.agree - agree, votes.open - open);
    }
    left.length = leftValues.length;
  }

  private rowWork(records: Records, read: readonly number[], faults: Faults): RecordWork {
    const { across, cells, wording } = this;
    const rows = cells.rows(read);
    const readerOf = (i: number): RowReader => this.strays[read[i]] ?? this.reader;
    const asked = (i: number): Parameters<RowReader["check"]> => {
      const [record, own = []] = [read[i], faults[read[i]]];
      return [records, record, across ? this.decoded(record, own) : rows[i], failuresOf(own)];
    };
    const later: RecordWork["later"] = (i) => readerOf(i).checkAsync(...asked(i));
    if (!across) return { now: (i) => readerOf(i).check(...asked(i)), later };

    const broken = (i: number, own: Fault[], by: Broken): Invalid =>
      wording.word(readerOf(i), records, read[i], own, by, this.decoded(read[i], own));
    /** zod runs the rules on a record with bad cells too, where those are of their types. */
    const faulty = (i: number, own: Fault[]): Invalid => {
      if (across.chooses || own.some(({ step, thrown }) => step.rule.parses || thrown)) {
        const outcome = readerOf(i).check(...asked(i));
        if (outcome instanceof Invalid) return outcome;
      } else if (!own.some(aborts)) {
        for (const { column, decoded } of own) rows[i][column.field.key] = decoded;
        const outcome = across.run(rows[i]);
        if (outcome instanceof Broken) return broken(i, own, outcome);
      }
      return wording.invalid(readerOf(i), records, read[i], own);
    };
    const now: RecordWork["now"] = (i) => {
      const own = faults[read[i]];
      const outcome = own ? faulty(i, own) : across.run(rows[i]);
      return outcome instanceof Broken ? broken(i, [], outcome) : outcome;
    };
    return { now, later };
  }

  /** A record's cells as they were before zod saw any. */
  private decoded(record: number, faults: readonly Fault[]): RawRecord {
    const [input] = this.cells.rows([record]);
    for (const { step, decoded, failure } of faults) input[step.column.field.key] = failure ? Number.NaN : decoded;
    for (const { rule, column, decoded } of this.steps) {
      if (!rule.parses) continue;
      if (decoded[record] === undefined) delete input[column.field.key];
      else input[column.field.key] = decoded[record];
    }
    return input;
  }

  private invalids(records: Records, read: readonly number[], faults: Faults): (Invalid | undefined)[] {
    const invalids = new Array<Invalid | undefined>(read.length);
    for (let i = 0; i < read.length; i++) {
      const own = faults[read[i]];
      if (own) invalids[i] = this.wording.invalid(this.strays[read[i]] ?? this.reader, records, read[i], own);
    }
    return invalids;
  }
}

/** Undefined for a small file, and for one that is neither delimited text nor flat JSON. An `earlier` lane must be read no more. */
export function openLane(
  spec: TableSpec,
  file: FileReader,
  head: Records,
  awaits: boolean,
  earlier?: DirectLane,
): DirectLane | undefined {
  const small = head.length < WARM_RECORDS && head.end.byte === head.size;
  const keys = flatOf(head)?.keys;
  if (small || (!keys && (!head.spans || !head.layout.headers || head.layout.typed))) return undefined;
  const rules = awaits ? undefined : rulesOf(spec);
  if (keys && (!rules || spec.rest)) return undefined;
  const across = rules && spec.schema._zod.def.checks?.length ? new Across(spec.schema) : undefined;
  if ((!rules || across) && inherits(spec.columns.map(({ field }) => field))) return undefined;
  return new DirectLane(file, keys ? file.readerForShape(keys) : file.reader(head, 0), rules, across, head, earlier);
}

function note(faults: Faults, record: number, fault: Fault): void {
  const earlier = faults[record];
  if (earlier) earlier.push(fault);
  else faults[record] = [fault];
}

/** What zod makes of a decoded value. Where it refuses it, that is added to the record's faults. */
function checked(step: Step, column: BoundColumn, decoded: unknown, record: number, faults: Faults): unknown {
  const { rule, checker } = step;
  if (decoded === undefined && !column.field.defaulted) return undefined;
  try {
    const result = rule.parses ? checker.check(decoded) : undefined;
    if (result?.success) return result.data;
    if (!result && (decoded === null || checker.passes(decoded))) return decoded;
    note(faults, record, { step, column, decoded, issues: result?.error.issues });
  } catch (value) {
    if (isAsyncError(value)) throw value;
    note(faults, record, { step, column, decoded, thrown: { value } });
  }
  return undefined;
}
