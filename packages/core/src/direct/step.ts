import { emptyValue } from "../cell/decode.js";
import { readsOpenNumbers } from "../cell/decode-number.js";
import { FLAG_BITS, FLAGS, PAGE, type Spans, sliceOf } from "../scan/spans.js";
import { flatOf, type Records } from "../source/source.js";
import type { BoundColumn } from "../table/binding.js";
import { type Checker, checkerFor } from "../table/checker.js";
import { isIndirect, type PlainSpelling, plainSpellingOf } from "../table/plain-spelling.js";
import { automatonOf } from "./automaton.js";
import { type FieldRule, hasChecks } from "./field-rule.js";
import type { KnownCells } from "./known-cells.js";
import { momentLoop } from "./moments.js";
import { ABSENT, NULL, type Workspace } from "./workspace.js";

const NO_MARK = -1;
/** In the place of a scale, for the kernel. */
const DOUBLE = -2;
const ANY_PLACES = -1;
const LONGEST = 1 << 28;

export const spansOf = (batch: Records): Spans => (batch.spans ?? flatOf(batch)) as Spans;

/** One column of the direct lane, and how its plain cells are taken. */
export class Step {
  /** What the kernel makes of an empty cell. With 0 it leaves it. */
  private readonly emptySize: number;
  private readonly spelling: PlainSpelling;
  /** The kernel's loop for the column. Undefined where no cell is plain. */
  private readonly loop: (() => void) | undefined;
  /** Its text has a check that the kernel cannot make. */
  private needsStrings = false;
  /** Where the loop has last put its values, if those are rewritten copies of the cells. */
  private readonly copies: { from: number; to: number } | undefined;
  /** Whatever its decoder gives passes its type. */
  readonly trusted: boolean;
  private made: Checker | undefined;
  /** Where it keeps what its cells came to, if it does. */
  readonly known: KnownCells | undefined;
  /** The list in which the votes have noted its known cells. A shard starts a new one. */
  settled: number[] | undefined;

  /** In the current batch: the records whose cell was not plain, and the value that each came to. */
  left: number[] = [];
  leftValues: unknown[] = [];
  /** By record: what zod was given, where it may have changed that and must see the record again. */
  decoded: unknown[] = [];

  constructor(
    readonly column: BoundColumn,
    readonly rule: FieldRule,
    /** The field's place in the row. */
    private readonly number: number,
    /** Its cell's place in a record, or -1 where the kernel is not to read it. */
    readonly place: number,
    private readonly space: Workspace,
    /** A double quote inside a cell is written twice. */
    private readonly doubledQuotes: boolean,
    known: () => KnownCells,
  ) {
    const empty = emptyValue(column.field, column.how);
    this.spelling = rule.parses || place < 0 ? "none" : plainSpellingOf(column);
    this.known = this.spelling === "known" || this.spelling === "day" ? known() : undefined;
    // The Table's own words may give an empty cell a meaning, which is then learnt as any other is.
    this.emptySize = this.known ? 0 : empty === null ? NULL : empty === undefined ? ABSENT : 0;
    this.loop = this.chooseLoop();
    this.copies = this.spelling === "decimal" || this.spelling === "moment" ? { from: 0, to: 0 } : undefined;
    this.trusted =
      !!this.loop && !this.copies && !hasChecks(rule) && !isIndirect(column) && column.field.kind !== "time";
  }

  get checker(): Checker {
    this.made ??= checkerFor(this.column.field.schema);
    return this.made;
  }

  private chooseLoop(): (() => void) | undefined {
    const { column, space, spelling, rule, known } = this;
    const isoDays = spelling === "day" && !hasChecks(rule);
    if (known) return () => space.exports.knownColumn(known.buckets, isoDays);
    if (spelling === "text") return this.textLoop();
    if (spelling === "integer" || spelling === "number" || spelling === "decimal") return this.numberLoop();
    return spelling === "moment" && !hasChecks(rule) ? momentLoop(column, space) : undefined;
  }

  private numberLoop(): (() => void) | undefined {
    const { spelling, space } = this;
    const { exports } = space;
    const { least, most, longest, more, pattern } = this.rule;
    const { field, how } = this.column;
    if (more || pattern) return undefined;
    const mark = spelling === "integer" ? NO_MARK : (how.decimal ?? ".").charCodeAt(0);
    const places = spelling === "decimal" ? (field.scale ?? ANY_PLACES) : DOUBLE;
    const settled = readsOpenNumbers(how);
    return () => exports.numberColumn(least, most, longest, mark, settled, places);
  }

  private textLoop(): (() => void) | undefined {
    const { space, rule } = this;
    const [least, most] = [Math.max(1, rule.least), Math.min(rule.most, LONGEST)];
    if (!(least <= most)) return undefined;
    const automaton = rule.pattern && automatonOf(rule.pattern);
    const tables = automaton && { next: space.addBytes(automaton.next), accepts: space.addBytes(automaton.accepts) };
    this.needsStrings = rule.more || (!!rule.pattern && !automaton);
    return () => {
      space.exports.textColumn(least, most, this.doubledQuotes);
      if (tables) space.exports.matchColumn(tables.next, tables.accepts);
    };
  }

  /** Makes a piece of each plain cell of the loaded batch, and lists the other records that are not skipped in `left`. */
  takePlainCells(batch: Records, skip: Uint8Array): void {
    const left: number[] = [];
    this.left = left;
    this.leftValues = [];
    if (this.rule.parses) this.decoded = new Array(skip.length);
    if (!this.loop) {
      for (let record = 0; record < skip.length; record++) if (!skip[record]) left.push(record);
      return;
    }
    this.space.setColumn(this.place, this.number, this.emptySize);
    // Reading one of the kernel's variables is slow, and a wide file has few records for each reading.
    const { scratch, leftCount } = this.space.exports;
    if (this.copies) this.copies.from = scratch.value;
    this.loop();
    if (this.copies) this.copies.to = scratch.value;
    if (leftCount.value > 0) for (const record of this.space.left()) if (!skip[record]) left.push(record);
    if (this.needsStrings) this.testTexts(batch);
  }

  /** Casts the votes of the column's pieces, once it has all of them. */
  vote(): void {
    const { votes } = this.column.how;
    if (!votes || !this.loop || this.spelling === "text") return;
    const { agree, open } = this.space.exports;
    votes.agree += agree.value;
    votes.open += open.value;
    this.settled = votes.settled;
  }

  /** Other patterns and formats need a string, so they are tested here, and a piece that fails is left after all. */
  private testTexts(batch: Records): void {
    const { pattern, more } = this.rule;
    for (const [record, text] of this.plainValues(batch).entries()) {
      if (typeof text !== "string") continue;
      if (more ? !this.checker.passes(text) : !pattern?.test(text)) this.left.push(record);
    }
  }

  /** Whether its pieces may be any text. */
  get isText(): boolean {
    return !!this.known || (this.spelling === "text" && !!this.loop);
  }

  /** The value of each record that has a piece. */
  private plainValues(batch: Records): unknown[] {
    const { length } = batch;
    const values = new Array<unknown>(length);
    if (!this.loop) return values;
    const { spelling, space, place } = this;
    const pieces = space.pieces();
    const stride = pieces.length / length;
    const sizes = pieces.subarray(2 * this.number + 1);
    if (spelling === "text") fillTexts(values, sizes, stride, batch, place, this.column.index);
    else if (this.known)
      fillKnown(values, pieces.subarray(2 * this.number), stride, space.numbers(this.number), this.known.values, batch);
    else if (this.copies) {
      const { from, to } = this.copies;
      fillCopies(values, pieces.subarray(2 * this.number), stride, space.text(from, to), from);
    } else fillNumbers(values, sizes, stride, space.numbers(this.number));
    return values;
  }

  /** Each record's value. It is undefined where the field is absent. */
  values(batch: Records): unknown[] {
    const { left, leftValues } = this;
    const values = this.plainValues(batch);
    for (let i = 0; i < leftValues.length; i++) values[left[i]] = leftValues[i];
    return values;
  }
}

// Each loop stands alone, so that V8 sees one type in it. `sizes` has a record's piece's size at every `stride`.

function fillTexts(values: unknown[], sizes: Int32Array, stride: number, batch: Records, place: number, index: number) {
  const spans = spansOf(batch);
  const { bounds, first } = spans;
  const flat = flatOf(batch);
  let page = "";
  let from = 0;
  for (let record = 0; record < values.length; record++) {
    const size = sizes[record * stride];
    if (size === NULL) values[record] = null;
    else if (size > 0) {
      const k = first[record] + 2 * place;
      const packed = bounds[k + 1];
      const end = packed >> FLAG_BITS;
      if ((packed & FLAGS) === 0 && bounds[k] >= from && end <= from + page.length)
        values[record] = page.slice(bounds[k] - from, end - from);
      else {
        values[record] = flat ? flat.value(k) : batch.cell(record, index);
        from = end - (end % PAGE);
        page = spans.pages[from / PAGE];
      }
    }
  }
}

/** `text` is the memory from the address `from` on. */
function fillCopies(values: unknown[], pieces: Int32Array, stride: number, text: string, from: number): void {
  for (let record = 0; record < values.length; record++) {
    const start = pieces[record * stride] - from;
    const size = pieces[record * stride + 1];
    if (size === NULL) values[record] = null;
    else if (size > 0) values[record] = text.slice(start, start + (size >> 1));
  }
}

function fillNumbers(values: unknown[], sizes: Int32Array, stride: number, numbers: Float64Array): void {
  for (let record = 0; record < values.length; record++) {
    const size = sizes[record * stride];
    if (size === NULL) values[record] = null;
    else if (size > 0) values[record] = numbers[record];
  }
}

function fillKnown(
  values: unknown[],
  pieces: Int32Array,
  stride: number,
  numbers: Float64Array,
  known: unknown[],
  batch: Records,
) {
  const spans = spansOf(batch);
  for (let record = 0; record < values.length; record++) {
    const start = pieces[record * stride];
    const size = pieces[record * stride + 1];
    if (size === NULL) values[record] = null;
    else if (size > 0)
      values[record] = numbers[record] < 0 ? sliceOf(spans, start, start + (size >> 1)) : known[numbers[record] | 0];
  }
}
