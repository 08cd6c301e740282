import { z } from "zod";
import { emptyValue } from "../cell/decode.js";
import { Failure, type Votes } from "../cell/decoding.js";
import { decimalFromBytes, integerFromBytes, isIsoDay } from "../cell/from-bytes.js";
import { FLAG_BITS, NON_ASCII, type Spans } from "../scan/spans.js";
import { ByteBuilder } from "../sink/byte-builder.js";
import { EncodedRows } from "../sink/encoded-rows.js";
import type { RawRecord, Records } from "../source/source.js";
import { type BoundColumn, cellOf } from "../table/binding.js";
import { isAsyncError } from "../table/checker.js";
import type { CellFailure } from "../table/decode-row.js";
import type { FileReader } from "../table/file-reader.js";
import { Invalid, problemsOf, thrownProblem } from "../table/problems.js";
import type { RowReader } from "../table/row-reader.js";
import { isBareObject, plainSpellingOf, type Remaining, remainingFor, wordsOf } from "../table/simple-fields.js";
import type { TableSpec } from "../table/spec.js";
import { Prefix, ValueWriter } from "./encoder.js";

const QUOTE = 0x22;
const ZERO = 0x30;
const FLAGS = (1 << FLAG_BITS) - 1;
const NULL = 0x6c6c756e;
/** Bytes are copied eight at a time, so both buffers need this much beyond their last. */
const SLACK = 8;
/** Below this, JSON writes a number with an exponent. */
const SMALLEST_PLAIN = 1e-6;

/** Numbers, because the hot loop switches on them. */
const SPELLINGS = { none: 0, text: 1, integer: 2, decimal: 3, word: 4, day: 5 } as const;

/** All that the hot loop needs of one column, in an object of one shape. */
class Step {
  readonly prefix: Prefix;
  /** The column's place in the file, or a place that no record has. */
  readonly place: number;
  readonly spelling: number;
  readonly quoted: boolean;
  readonly emptyIsNull: boolean;
  readonly words: Buffer[];
  readonly mark: number;
  readonly settled: boolean;
  readonly votes: Votes;
  /** The field's compiled type, unless decoding leaves it nothing to do. */
  readonly rule: z.ZodType | undefined;

  constructor(
    readonly column: BoundColumn,
    readonly remaining: Remaining,
    spans: Spans,
  ) {
    const { field, how, index } = column;
    this.prefix = new Prefix(field.key);
    this.place = index < 0 ? 2 ** 29 : (spans.columns?.[index] ?? index);
    this.spelling = SPELLINGS[remaining === "parse" ? "none" : plainSpellingOf(column)];
    this.quoted = !["integer", "number", "boolean"].includes(field.kind);
    this.emptyIsNull = remaining !== "parse" && emptyValue(field, how) === null;
    this.words = wordsOf(column).map((word) => Buffer.from(String(word)));
    this.mark = (how.decimal ?? ".").charCodeAt(0);
    this.settled = !!how.decimal || !how.semicolons;
    this.votes = how.votes ?? { agree: 0, object: 0, open: 0 };
    this.rule = remaining === "nothing" ? undefined : z.compile(field.schema as z.ZodType);
    if (this.rule && this.spelling >= SPELLINGS.word) this.spelling = SPELLINGS.none;
  }
}

function isOneOf(words: readonly Buffer[], bytes: Uint8Array, start: number, end: number): boolean {
  for (let n = 0; n < words.length; n++) {
    const word = words[n];
    if (word.length !== end - start) continue;
    let i = 0;
    while (i < word.length && word[i] === bytes[start + i]) i++;
    if (i === word.length) return true;
  }
  return false;
}

/** What is wrong with the record being read. */
class Faults {
  readonly input: RawRecord = {};
  readonly failures: CellFailure[] = [];
  readonly issues: z.core.$ZodIssue[] = [];
  readonly thrown: unknown[] = [];
}

/**
 * Turns delimited records into JSONL with no row in between: a cell in its plainest spelling is checked where it lies, and
 * its bytes are copied. It is the twin of a RowReader followed by the JSONL encoder, and a property test holds them equal.
 */
export class DirectLane {
  private readonly out = new ByteBuilder();
  private readonly values = new ValueWriter();
  /** The most that a line has besides its cells' own bytes. */
  private readonly overhead: number;
  private faults: Faults | undefined;

  private constructor(
    private readonly steps: readonly Step[],
    private readonly reader: RowReader,
  ) {
    this.overhead = steps.reduce((sum, { prefix }) => sum + prefix.length + 4, 4 + 2 * SLACK);
  }

  /** Undefined where rows are needed: for rules across fields, transforms, nested values or kept columns. */
  static open(spec: TableSpec, file: FileReader, head: Records): DirectLane | undefined {
    const { spans, layout } = head;
    if (!spans || !layout.headers || !isBareObject(spec.schema) || spec.extraColumns === "keep") return undefined;
    const reader = file.reader(head, 0);
    const { columns } = reader.binding;
    const remaining = columns.map(({ field }) => remainingFor(field.schema));
    const readTwice = new Set(columns.map(({ index }, i) => (index < 0 ? -i - 1 : index))).size < columns.length;
    if (remaining.includes(undefined) || readTwice) return undefined;
    return new DirectLane(
      columns.map((column, i) => new Step(column, remaining[i] as Remaining, spans)),
      reader,
    );
  }

  /** Each record's outcome. The good ones are all one EncodedRows, which is valid until the next call. */
  read(records: Records, skip: Uint8Array): (RawRecord | Invalid | undefined)[] {
    const outcomes: (RawRecord | Invalid | undefined)[] = [];
    const spans = records.spans as Spans;
    const { bytes } = spans;
    const padded = bytes.length >= spans.text.length + SLACK ? bytes : Buffer.concat([bytes, Buffer.alloc(SLACK)]);
    const source = new DataView(padded.buffer, padded.byteOffset, padded.length);
    const { out } = this;
    const rows = new EncodedRows(out) as object as RawRecord;
    out.length = 0;
    for (let record = 0; record < records.length; record++) {
      if (skip[record]) {
        outcomes.push(undefined);
        continue;
      }
      const start = out.length;
      this.line(records, record, spans, source);
      if (this.faults) {
        out.length = start;
        outcomes.push(this.invalid(records, record, this.faults));
        this.faults = undefined;
      } else outcomes.push(rows);
    }
    return outcomes;
  }

  /** The hot loop. The output's position stays in a local, and goes back to the builder only around the slow way. */
  private line(records: Records, record: number, spans: Spans, source: DataView): void {
    const { steps, out } = this;
    const { bytes, text, bounds } = spans;
    const first = spans.first[record];
    const width = spans.widths[record];
    const room = this.overhead + (bounds[first + 2 * width - 1] >> FLAG_BITS) - bounds[first];
    out.reserve(room);
    let { view, length: at } = out;
    const opening = at;

    for (let n = 0; n < steps.length; n++) {
      const step = steps[n];
      const { words, length } = step.prefix;
      for (let i = 0; i < words.length; i++) view.setFloat64(at + 8 * i, words[i], true);

      let spelling: number = SPELLINGS.none;
      let start = 0;
      let end = 0;
      let flags = 0;
      if (step.place < width) {
        start = bounds[first + 2 * step.place];
        end = bounds[first + 2 * step.place + 1];
        flags = end & FLAGS;
        end >>= FLAG_BITS;
        if (start === end && step.emptyIsNull) {
          view.setUint32(at + length, NULL, true);
          at += length + 4;
          continue;
        }
        if (start < end && flags <= NON_ASCII) spelling = step.spelling;
      }

      let value: unknown;
      let plain = false;
      let point = -1;
      if (spelling === 1) {
        plain = bytes[start] > 0x20 && bytes[end - 1] > 0x20 && (flags === 0 || (bytes[start] | bytes[end - 1]) < 0x80);
        if (plain && step.rule !== undefined) {
          value = flags === 0 ? text.slice(start, end) : bytes.toString("utf8", start, end);
          plain = z.validate(step.rule, value);
        }
      } else if (spelling === 2 || spelling === 3) {
        const number =
          spelling === 2
            ? integerFromBytes(bytes, start, end)
            : decimalFromBytes(bytes, start, end, step.mark, step.settled, step.votes);
        if (!Number.isNaN(number)) {
          plain =
            (spelling === 2 || Math.abs(number) >= SMALLEST_PLAIN) &&
            (step.rule === undefined || z.validate(step.rule, number));
          if (!plain) value = number;
          else if (spelling === 3) {
            for (point = end - 1; point > start && bytes[point] !== step.mark; ) point--;
            if (point > start) while (bytes[end - 1] === ZERO) end--;
            if (point === start || point === end - 1) {
              if (point > start) end--;
              point = -1;
            }
          }
        }
      } else if (spelling === 4) plain = isOneOf(step.words, bytes, start, end);
      else if (spelling === 5) plain = isIsoDay(bytes, start, end);

      if (plain) {
        at += length;
        if (step.quoted) view.setUint8(at++, QUOTE);
        for (let i = start; i < end; i += 8) view.setFloat64(at + i - start, source.getFloat64(i, true), true);
        if (point >= 0) view.setUint8(at + point - start, 0x2e);
        at += end - start;
        if (step.quoted) view.setUint8(at++, QUOTE);
      } else {
        out.length = at + length;
        if (!this.slowCell(step, value ?? step.column.decode(cellOf(records, record, step.column)))) out.length = at;
        out.reserve(room);
        ({ view, length: at } = out);
      }
    }
    if (at === opening) at++;
    view.setUint8(opening, 0x7b);
    view.setUint16(at, 0x0a7d, true);
    out.length = at + 2;
  }

  /** Checks and writes a decoded value. False where nothing was written, because it is absent or at fault. */
  private slowCell({ column, rule, remaining }: Step, decoded: unknown): boolean {
    if (decoded instanceof Failure) {
      this.faults ??= new Faults();
      this.faults.failures.push({ column, failure: decoded });
      return false;
    }
    let value = decoded;
    try {
      if (remaining === "parse") {
        const result = (rule as z.ZodType).safeParse(decoded);
        if (!result.success) return this.broke(column, decoded, result.error.issues);
        value = result.data;
      } else if (rule && decoded != null && !z.validate(rule, decoded)) {
        // The standard interface gives the issues without building an Error, which takes six times as long.
        const { issues } = column.field.schema["~standard"].validate(decoded) as { issues: z.core.$ZodIssue[] };
        return this.broke(column, decoded, issues);
      }
    } catch (thrown) {
      if (isAsyncError(thrown)) throw thrown;
      this.faults ??= new Faults();
      this.faults.thrown.push(thrown);
      return false;
    }
    return this.values.write(column.field.key, value, this.out);
  }

  private broke({ field }: BoundColumn, value: unknown, issues: readonly z.core.$ZodIssue[]): false {
    this.faults ??= new Faults();
    this.faults.input[field.key] = value;
    for (const issue of issues) {
      issue.path.unshift(field.key);
      this.faults.issues.push(issue);
    }
    return false;
  }

  private invalid(records: Records, record: number, { input, failures, issues, thrown }: Faults): Invalid {
    const problems = problemsOf(this.reader.byKey, [records, record], input, failures, thrown.length > 0 ? [] : issues);
    if (thrown.length > 0) problems.push({ problem: thrownProblem(thrown[0]) });
    return new Invalid(problems, input);
  }
}
