import { z } from "zod";
import { emptyValue } from "../cell/decode.js";
import { FLAG_BITS, FLAGS, type Spans } from "../scan/spans.js";
import type { Records } from "../source/source.js";
import type { BoundColumn } from "../table/binding.js";
import { plainSpellingOf, wordsOf } from "../table/plain-spelling.js";
import { automatonOf } from "./automaton.js";
import { type FieldRule, hasChecks } from "./field-rule.js";
import type { Workspace } from "./workspace.js";

const NO_MARK = -1;
const LONGEST = 1 << 28;

/** One column of the direct lane, and how its plain cells are taken. */
export class Step {
  /** zod has something to say about a decoded value. */
  readonly checked: boolean;
  private readonly emptyIsNull: boolean;
  /** The kernel's loop for the column. Undefined where no cell is plain. */
  private readonly loop: (() => void) | undefined;
  /** Its text has a check that the kernel cannot make. */
  private needsStrings = false;
  private compiled: z.ZodType | undefined;

  constructor(
    readonly column: BoundColumn,
    readonly rule: FieldRule,
    /** The field's place in the row. */
    private readonly number: number,
    private readonly space: Workspace,
    /** A double quote inside a cell is written twice. */
    private readonly doubledQuotes: boolean,
  ) {
    this.checked = hasChecks(rule);
    this.emptyIsNull = emptyValue(column.field, column.how) === null;
    this.loop = rule.parses || column.index < 0 ? undefined : this.chooseLoop();
  }

  get type(): z.ZodType {
    this.compiled ??= z.compile(this.column.field.schema as z.ZodType);
    return this.compiled;
  }

  private chooseLoop(): (() => void) | undefined {
    const { column, space } = this;
    const { exports } = space;
    const { above, below, more } = this.rule;
    const { decimal, semicolons, votes } = column.how;
    const spelling = plainSpellingOf(column);
    if (spelling === "text") return this.textLoop();
    if (spelling === "integer" && !more) return () => exports.numberColumn(above, below, NO_MARK, false);
    if (spelling === "decimal" && !more) {
      return () => {
        exports.numberColumn(above, below, (decimal ?? ".").charCodeAt(0), !!decimal || !semicolons);
        if (!votes) return;
        votes.agree += exports.agree.value;
        votes.open += exports.open.value;
      };
    }
    if (spelling === "word" && !this.checked) {
      const [from, to] = space.addPieces(wordsOf(column).map(String), column.field.kind === "enum");
      return () => exports.wordColumn(from, to);
    }
    return spelling === "day" && !this.checked ? exports.dayColumn : undefined;
  }

  private textLoop(): () => void {
    const { space, rule } = this;
    const automaton = rule.pattern && automatonOf(rule.pattern);
    const tables = automaton && { next: space.addBytes(automaton.next), accepts: space.addBytes(automaton.accepts) };
    this.needsStrings = rule.more || (!!rule.pattern && !automaton);
    return () => {
      space.exports.textColumn(
        Math.min(Math.max(0, rule.above), LONGEST),
        Math.min(rule.below, LONGEST),
        this.doubledQuotes,
      );
      if (tables) space.exports.matchColumn(tables.next, tables.accepts);
    };
  }

  /** Makes a piece of each plain cell of the loaded batch. Returns how many are left, which are listed in `space.left`. */
  takePlainCells(batch: Records): number {
    const spans = batch.spans as Spans;
    const { space, column } = this;
    const place = spans.columns?.[column.index] ?? column.index;
    // A short record's missing cell would be read from the next one's.
    if (!this.loop || place >= space.narrowest) {
      for (let i = 0; i < space.left.length; i++) space.left[i] = i;
      return space.left.length;
    }
    space.exports.setColumn(place, this.number, this.emptyIsNull);
    this.loop();
    const left = space.exports.leftCount.value;
    return this.needsStrings ? this.testTexts(batch, place, left) : left;
  }

  /** Other patterns and formats need a string, so they are tested here, and a piece that fails is left after all. */
  private testTexts(batch: Records, place: number, leftSoFar: number): number {
    const { text, bounds, first } = batch.spans as Spans;
    const { pieces, records, left } = this.space;
    const { pattern, more } = this.rule;
    const stride = pieces.length / records.length;
    let count = leftSoFar;
    for (let i = 0, piece = 2 * this.number; i < records.length; i++, piece += stride) {
      if ((pieces[piece + 1] & 1) === 0) continue;
      const packed = bounds[first[records[i]] + 2 * place + 1];
      const flagged = (packed & FLAGS) !== 0;
      const value = flagged
        ? (batch.cell(records[i], this.column.index) as string)
        : text.slice(pieces[piece], packed >> FLAG_BITS);
      if ((pattern && !pattern.test(value)) || (more && !z.validate(this.type, value))) left[count++] = i;
    }
    return count;
  }
}
