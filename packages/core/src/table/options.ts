import type { DateOrder } from "../cell/date.js";
import type { DecimalMark } from "../cell/number.js";
import type { Source } from "../source/source.js";

/** How a file spells one column, and the rules for it that zod cannot state. */
export interface ColumnOptions {
  /** The header, or each header that the column has had. By default it is the field's key. */
  header?: string | readonly string[];
  /** Pins the order of dates that are all digits, such as `DD/MM/YYYY`. ISO dates and month names are always read. */
  format?: string;
  /** Pins the decimal mark. */
  decimal?: DecimalMark;
  /** The currency sign, or `%`. A column that is listed with no unit rejects any. */
  unit?: string;
  /** Cells that mean null, besides the empty one. */
  nulls?: readonly string[];
  /** False keeps the spaces around a text cell. */
  trim?: boolean;
  /** Lets a number start with zeros, as in `0042`. */
  padded?: boolean;
  /** Cells here span lines, so one whose lines look like records is not a pair of stray quotes. */
  multiline?: boolean;
  /** Masks the column's values in messages, reports and logs. The quarantine keeps the record whole. */
  sensitive?: boolean;
  /** Rejects a date or time after the run's clock. Values with no zone are compared as UTC. */
  notInFuture?: boolean;
}

/** The values that a field may take: listed, or those in a column of another file. */
export type Reference<Value> = Iterable<Value> | { source: Source; column: string };

/** A rule that is counted in the report, and lets the row pass. */
export interface Warning<Row> {
  code: string;
  /** True for a row that deserves no warning. */
  test: (row: Row) => boolean;
  message: string;
}

/** The keys of an object type, or of any member of a union of them. */
export type KeyOf<Shape> = Shape extends unknown ? keyof Shape & string : never;

/** The second argument of `defineTable`. `Input` is what the zod type takes, and `Row` what it gives. */
export interface TableOptions<Input, Row = Input> {
  columns?: { [Key in KeyOf<Input>]?: ColumnOptions };
  /** What to do with a column, or a JSON key at any depth, that no field takes. `warn` by default. */
  extraColumns?: "warn" | "error" | "keep" | "ignore";
  /** Headers that must not be in the file at all. */
  forbidden?: readonly string[];
  /** The files' encoding, where it is not UTF-8. */
  encoding?: string;
  /** False to read totals and footer lines as ordinary records. */
  footers?: boolean;
  /** One field, a composite key as a list, or several keys as a list of lists. A key with a null in it never clashes. */
  unique?: KeyOf<Row> | readonly KeyOf<Row>[] | readonly (readonly KeyOf<Row>[])[];
  references?: { [Key in keyof Row]?: Reference<NonNullable<Row[Key]>> };
  warnings?: readonly Warning<Row>[];
}

/** What a person has said about one file, as on a mapping screen. It overrides the Table for one run. */
export interface Answers<Key extends string = string> {
  /** The header for a field, or null where the file does not have that optional column. */
  headers?: { [Field in Key]?: string | null };
  /** For every column, or by field. */
  dateOrder?: DateOrder | { [Field in Key]?: DateOrder };
  decimal?: DecimalMark | { [Field in Key]?: DecimalMark };
}
