import type { z } from "zod";
import type { DateOrder } from "../cell/date.js";
import type { DecimalMark } from "../cell/number.js";
import type { ColumnOptions, OptionsLike } from "../cell/options.js";
import type { Constants } from "../load/feed.js";
import type { CellPins, LayoutPins } from "../source/findings.js";
import type { Source } from "../source/source.js";
import type { Scope } from "./near-miss.js";

export type { ColumnOptions };

/** A field of the rows that another Table accepts from a file. A record that it rejects is no parent. */
export interface TableReference {
  table: { safeParse(record: Record<string, unknown>): unknown };
  field: string;
  /** The other Table's file. Where the same run validates a Source with that Table, that one is read instead. */
  source?: Source;
}

/** The values that a field may take: listed, those in a column of another file, or those that another Table accepts. */
export type Reference<Value> = Iterable<Value> | { source: Source; column: string } | TableReference;

/** Rules for a whole delivery. If one fails, the run fails and publishes nothing. */
export interface Expect<Key extends string = string> {
  /** The least and the most records, as `{ min, max }`. Rejected ones count too. */
  records?: { min?: number; max?: number };
  /** The fields whose sums the file's closing total must state, and `"count"` where its trailer counts the records. */
  totals?: readonly (Key | "count")[] | "count";
  /** How far the record count, and the typical size of each number, may move from the recent loads: for all, or by field. */
  change?: `${number}%` | { [Name in Key | "count"]?: `${number}%` };
}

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
export interface TableOptions<Input, Row = Input>
  extends LayoutPins,
    CellPins,
    Pick<ColumnOptions, "timeZone" | "clockChange" | "firstYear"> {
  /** The options of each field that needs any. */
  columns?: { [Key in KeyOf<Input>]?: ColumnOptions };
  /** What to do with a column, or a JSON key at any depth, that no field takes. `warn` by default. */
  extraColumns?: "warn" | "error" | "keep" | "ignore";
  /** Headers that must not be in the file at all. */
  forbidden?: readonly string[];
  /** Lines that are no records, and are skipped. Each pattern is tried on a line's first filled cell. */
  ignoreLines?: readonly RegExp[];
  /** The files' encoding, where it is not UTF-8. */
  encoding?: string;
  /** One field, a composite key as a list, or several keys as a list of lists. A key with a null in it never clashes. */
  unique?: KeyOf<Row> | readonly KeyOf<Row>[] | readonly (readonly KeyOf<Row>[])[];
  /**
   * By field, the values that it may take: a list, `{ source, column }` for a column of another file, or `{ table,
   * field, source }` for the records that another Table accepts.
   */
  references?: { [Key in keyof Row]?: Reference<NonNullable<Row[Key]>> };
  /**
   * Rules that are counted and reject nothing. Each is `{ code, test, message }`, where `test` is true for a good row.
   */
  warnings?: readonly Warning<Row>[];
  /** Rules for the whole file, such as its record count and its totals. */
  expect?: Expect<KeyOf<Input>>;
  /** Fields with one value in every row, which mark the rows that this feed owns. One that the type lacks is added. */
  scope?: Constants;
}

/** The definition of the type beneath wrappers such as `.optional()`, and before any transform. */
type DefinitionOf<Type> = Type extends { _zod: { def: infer Definition } }
  ? Definition extends { innerType: infer Inner } | { in: infer Inner }
    ? DefinitionOf<Inner>
    : Definition
  : unknown;

type NumberOption = Exclude<OptionsLike<{ family: "number" }>, OptionsLike<{ harmless: true }>>;
type DateOption = OptionsLike<{ family: "date" }>;

/** The options that a type has no use for. Plain `z.string()` may yet be a date, as `z.string().date()` is. */
type Unused<Definition> = Definition extends { type: "number" | "bigint" } | { format: "decimal" }
  ? DateOption | "values" | "unitOf"
  : Definition extends { type: "date" } | { format: "date" | "datetime" | "time" }
    ? NumberOption | "values" | "unitOf"
    : Definition extends { type: "string" }
      ? NumberOption | "values"
      : Definition extends { type: "boolean" }
        ? NumberOption | DateOption | "unitOf"
        : Definition extends { type: "enum" | "literal" }
          ? DateOption
          : never;

/** What a field takes, in any member of a union of objects. */
type ValueOf<Shape, Key> = Shape extends unknown ? Shape[Key & keyof Shape] : never;

/** What a file's words may stand for. A type that coerces takes anything, so there it is what the type gives. */
type Meaning<Taken, Given> = unknown extends Taken ? Given : Taken;

type ColumnOptionsFor<Type, Value> = Omit<
  Omit<ColumnOptions, "values"> & {
    values?: Readonly<Record<string, (Value extends readonly (infer Item)[] ? Item : Value) | null>>;
  },
  Unused<DefinitionOf<Type>>
>;

/** The zod type of one field, where an object or either side of an intersection names it. */
type TypeOfField<Schema, Key extends string> =
  DefinitionOf<Schema> extends { shape: { [Own in Key]: infer Type } }
    ? Type
    : DefinitionOf<Schema> extends { left: infer Left; right: infer Right }
      ? TypeOfField<Left, Key> & TypeOfField<Right, Key>
      : unknown;

type ColumnsFor<Schema extends z.core.$ZodType, Keys extends string> = {
  [Key in Keys]?: ColumnOptionsFor<
    TypeOfField<Schema, Key>,
    Meaning<ValueOf<z.input<Schema>, Key>, ValueOf<z.output<Schema>, Key>>
  >;
};

/** The keys that are written out, in a type that has more fields at run time. */
type FixedKeyOf<Shape> = KeyOf<{ [Key in keyof Shape as string extends Key ? never : Key]: unknown }>;

/** A field of a Table's rows, or any name where those are not known. */
type FieldIn<Parent> = unknown extends Parent ? string : KeyOf<Parent>;

/** A `TableReference` whose field is checked. */
interface ReferenceTo<Parent> {
  table: { safeParse(record: never): { data?: Parent } } | TableReference["table"];
  field: NoInfer<FieldIn<Parent>>;
  source?: Source;
}

/** `Parents` has, for each field that refers to another Table, the rows of that one. */
type ReferencesFor<Row, Parents> = { [Key in keyof Row]?: unknown } & {
  [Key in keyof Parents]: Key extends keyof Row
    ? Exclude<Reference<NonNullable<Row[Key]>>, TableReference> | ReferenceTo<Parents[Key]> | undefined
    : never;
};

/** The options that a zod type allows: `TableOptions`, with only those for each column that its field's type can use. */
export interface OptionsFor<
  Schema extends z.core.$ZodType,
  Scoped extends string = string,
  Parents = { [Key in keyof z.output<Schema>]?: unknown },
> extends Omit<TableOptions<z.input<Schema>, z.output<Schema>>, "columns" | "scope" | "references"> {
  /** Fields with one value in every row, which mark the rows that this feed owns. One that the type lacks is added. */
  scope?: Scope<Scoped, KeyOf<z.input<Schema>>>;
  references?: ReferencesFor<z.output<Schema>, Parents>;
  columns?: string extends KeyOf<z.input<Schema>>
    ? ColumnsFor<Schema, FixedKeyOf<z.input<Schema>>> & { [key: string]: ColumnOptions | undefined }
    : ColumnsFor<Schema, KeyOf<z.input<Schema>>>;
}

/** What a person has said about one file, as on a mapping screen. It overrides the Table for one run. */
export interface Answers<Key extends string = string> {
  /** The header for a field, or null where the file does not have that optional or nullable column. */
  headers?: { [Field in Key]?: string | null };
  /** The order of dates that are all digits, for every column or by field. */
  dateOrder?: DateOrder | { [Field in Key]?: DateOrder };
  /** The decimal mark, for every column or by field. */
  decimal?: DecimalMark | { [Field in Key]?: DecimalMark };
  /** By field: the file's words for its values, besides the Table's own. Null reads a word as an empty cell. */
  values?: { [Field in Key]?: Readonly<Record<string, unknown>> };
}
