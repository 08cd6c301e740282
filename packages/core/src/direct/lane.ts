import { z } from "zod";
import { emptyValue } from "../cell/decode.js";
import { Failure } from "../cell/decoding.js";
import { ValueWriter } from "../json/encoder.js";
import { FLAG_BITS, type Spans } from "../scan/spans.js";
import { ByteBuilder } from "../sink/byte-builder.js";
import { EncodedRows } from "../sink/encoded-rows.js";
import type { RawRecord, Records } from "../source/source.js";
import { type BoundColumn, cellOf } from "../table/binding.js";
import { isAsyncError } from "../table/checker.js";
import type { CellFailure } from "../table/decode-row.js";
import type { FileReader } from "../table/file-reader.js";
import { plainSpellingOf, wordsOf } from "../table/plain-spelling.js";
import { Invalid, problemsOf, thrownProblem } from "../table/problems.js";
import { type RowReader, WARM_RECORDS } from "../table/row-reader.js";
import type { TableSpec } from "../table/spec.js";
import { Assembler } from "./assembler.js";
import { type FieldRule, hasChecks, isBareObject, ruleOf } from "./field-rule.js";
import { dayLoop, decimalLoop, integerLoop, type Loop, leaveAll, textLoop, wordLoop } from "./plain-cells.js";

type Outcome = RawRecord | Invalid | undefined;

/** WebAssembly's memory never shrinks, so a batch beyond these goes through rows. */
const MOST_BYTES = 1 << 20;
const MOST_CELLS = 1 << 19;

/** One column, and how its cells are judged. */
class Step {
  readonly loop: Loop;
  readonly emptyIsNull: boolean;
  readonly checked: boolean;
  private compiled: z.ZodType | undefined;

  constructor(
    readonly column: BoundColumn,
    readonly rule: FieldRule,
  ) {
    this.checked = hasChecks(rule);
    this.emptyIsNull = !rule.parses && emptyValue(column.field, column.how) === null;
    this.loop = rule.parses || column.index < 0 ? leaveAll : this.plainLoop();
  }

  get type(): z.ZodType {
    this.compiled ??= z.compile(this.column.field.schema as z.ZodType);
    return this.compiled;
  }

  private plainLoop(): Loop {
    const { column, rule } = this;
    const { decimal, semicolons, votes = { agree: 0, object: 0, open: 0 } } = column.how;
    const spelling = plainSpellingOf(column);
    if (spelling === "text") return textLoop(rule, rule.more ? (text) => z.validate(this.type, text) : undefined);
    if (rule.more) return leaveAll;
    if (spelling === "integer") return integerLoop(rule);
    if (spelling === "decimal")
      return decimalLoop(rule, (decimal ?? ".").charCodeAt(0), !!decimal || !semicolons, votes);
    if (this.checked) return leaveAll;
    return spelling === "word" ? wordLoop(wordsOf(column)) : spelling === "day" ? dayLoop : leaveAll;
  }
}

/** What is wrong with one record. */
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
  /** The batch's bytes, then `null`, then the JSON of each cell that was not plain. */
  private readonly text = new ByteBuilder();
  private readonly values = new ValueWriter();
  private pieces = new Int32Array(0);
  private faults: (Faults | undefined)[] = [];

  private constructor(
    private readonly steps: readonly Step[],
    private readonly reader: RowReader,
    private readonly assembler: Assembler,
  ) {}

  /** Undefined for a small file, and where rows are needed: for rules across fields, transforms or nested values. */
  static open(spec: TableSpec, file: FileReader, head: Records): DirectLane | undefined {
    const small = head.length < WARM_RECORDS && head.end.byte === head.size;
    if (!head.spans || !head.layout.headers || small || !isBareObject(spec.schema) || spec.extraColumns === "keep")
      return undefined;
    const reader = file.reader(head, 0);
    const { columns } = reader.binding;
    const rules = columns.map(({ field }) => ruleOf(field.schema));
    const places = columns.map(({ index }) => index).filter((index) => index >= 0);
    if (rules.includes(undefined) || places.length === 0 || new Set(places).size < places.length) return undefined;
    const assembler = Assembler.open(columns.map(({ field }) => field.key));
    return (
      assembler &&
      new DirectLane(
        columns.map((column, i) => new Step(column, rules[i] as FieldRule)),
        reader,
        assembler,
      )
    );
  }

  /** Each record's outcome. The good ones are all one EncodedRows, which is valid until the next call. */
  read(records: Records, skip: Uint8Array): Outcome[] {
    const spans = records.spans as Spans;
    const stride = 2 * this.steps.length;
    const outcomes = new Array<Outcome>(records.length);
    if (spans.text.length > MOST_BYTES || records.length * this.steps.length > MOST_CELLS) {
      return Array.from(skip, (skipped, record) => (skipped ? undefined : this.reader.read(records, record)));
    }

    const arranged = arrange(records, skip);
    const { order } = arranged;
    if (this.pieces.length < order.length * stride) this.pieces = new Int32Array(2 * order.length * stride);
    this.faults = new Array(order.length);
    this.text.length = 0;
    this.text.append(spans.bytes.subarray(0, spans.text.length));
    this.text.text("null");
    for (let n = 0; n < this.steps.length; n++) this.readColumn(n, records, arranged);

    const good = new Int32Array(order.length);
    const encoded = new EncodedRows();
    const count = this.sortOut(records, order, good, encoded, outcomes);
    if (count > 0) {
      encoded.bytes = this.assembler.lines(
        this.text.take(),
        this.pieces.subarray(0, order.length * stride),
        good.subarray(0, count),
      );
    }
    return outcomes;
  }

  private sortOut(
    records: Records,
    order: Int32Array,
    good: Int32Array,
    encoded: EncodedRows,
    outcomes: Outcome[],
  ): number {
    let count = 0;
    for (let i = 0; i < order.length; i++) {
      const faults = this.faults[i];
      if (faults === undefined) good[count++] = i;
      outcomes[order[i]] =
        faults === undefined ? (encoded as object as RawRecord) : this.invalid(records, order[i], faults);
    }
    return count;
  }

  private readColumn(n: number, records: Records, { order, firsts, narrowest }: ReturnType<typeof arrange>): void {
    const { pieces, text } = this;
    const step = this.steps[n];
    const spans = records.spans as Spans;
    const { index } = step.column;
    const place = spans.columns?.[index] ?? index;
    const [slot, stride, offset] = [2 * n, 2 * this.steps.length, 2 * place];
    const left: number[] = [];
    // A short record's missing cells would be read from the next one's, so a batch that has any takes the slow way there.
    const loop = place < narrowest ? step.loop : leaveAll;
    loop({ spans, firsts, offset, pieces, slot, stride, copy: text.bytes, left });

    const { bounds } = spans;
    const nullAt = spans.text.length;
    const mayBeNull = step.emptyIsNull && loop !== leaveAll;
    for (let j = 0; j < left.length; j++) {
      const i = left[j];
      const to = slot + i * stride;
      if (mayBeNull && bounds[firsts[i] + offset] === bounds[firsts[i] + offset + 1] >> FLAG_BITS) {
        pieces[to] = nullAt;
        pieces[to + 1] = 2 * 4;
      } else {
        pieces[to] = text.length;
        this.slowCell(step, i, step.column.decode(cellOf(records, order[i], step.column)));
        pieces[to + 1] = 2 * (text.length - pieces[to]);
      }
    }
  }

  private faultsOf(i: number): Faults {
    this.faults[i] ??= new Faults();
    return this.faults[i];
  }

  /** Checks a decoded value, and adds its JSON to the text unless it is absent or at fault. */
  private slowCell(step: Step, i: number, decoded: unknown): void {
    const { column } = step;
    let value = decoded;
    let issues: readonly z.core.$ZodIssue[] | undefined;
    if (decoded instanceof Failure) {
      this.faultsOf(i).failures.push({ column, failure: decoded });
      return;
    }
    try {
      if (step.rule.parses) {
        const result = step.type.safeParse(decoded);
        [value, issues] = [result.data, result.error?.issues];
      } else if (step.checked && decoded != null && !z.validate(step.type, decoded)) {
        // The standard interface gives the issues without building an Error, which takes six times as long.
        ({ issues } = column.field.schema["~standard"].validate(decoded) as { issues: z.core.$ZodIssue[] });
      }
    } catch (thrown) {
      if (isAsyncError(thrown)) throw thrown;
      this.faultsOf(i).thrown.push(thrown);
      return;
    }
    if (!issues) this.values.write(column.field.key, value, this.text);
    for (const issue of issues ?? []) {
      issue.path.unshift(column.field.key);
      this.faultsOf(i).issues.push(issue);
      this.faultsOf(i).input[column.field.key] = decoded;
    }
  }

  private invalid(records: Records, record: number, { input, failures, issues, thrown }: Faults): Invalid {
    const problems = problemsOf(this.reader.byKey, [records, record], input, failures, thrown.length > 0 ? [] : issues);
    if (thrown.length > 0) problems.push({ problem: thrownProblem(thrown[0]) });
    return new Invalid(problems, input);
  }
}

/** The records to read, where each one's cells start, and how many cells the shortest has. */
function arrange(records: Records, skip: Uint8Array): { order: Int32Array; firsts: Int32Array; narrowest: number } {
  const { first, widths } = records.spans as Spans;
  const all = new Int32Array(2 * records.length);
  let count = 0;
  let narrowest = 2 ** 29;
  for (let record = 0; record < records.length; record++) {
    if (skip[record]) continue;
    all[count] = record;
    all[records.length + count++] = first[record];
    narrowest = Math.min(narrowest, widths[record]);
  }
  return { order: all.subarray(0, count), firsts: all.subarray(records.length, records.length + count), narrowest };
}
