import type { z } from "zod";
import { inspect } from "#inspect";
import { IntakeError } from "../rejection/error.js";
import type { RawRecord, Source } from "../source/source.js";
import type { Inspection } from "./inspect.js";
import type { Answers, KeyOf, OptionsFor, TableOptions } from "./options.js";
import { type ParseResult, RecordParser } from "./parse-record.js";
import { type TableSpec, tableSpec } from "./spec.js";

const BRAND = Symbol.for("intake.table");

export type { ParseResult };

/** A zod object, which says what a row is, plus how files spell it. `Key` is the keys of the fields that it reads. */
export class Table<Row, Key extends string = string> {
  private parser: RecordParser | undefined;

  /** @internal Use `defineTable`. */
  constructor(readonly spec: TableSpec) {
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** @internal Vue wraps a plain object in a proxy, which zod's types do not survive, and leaves alone one that has a tag. */
  get [Symbol.toStringTag](): string {
    return "Table";
  }

  private get records(): RecordParser {
    if (this.spec.pivot)
      throw new IntakeError(
        "invalid_table",
        "A pivot makes several rows of a record. Use a pipeline, with fromRecords.",
      );
    this.parser ??= new RecordParser(this.spec);
    return this.parser;
  }

  /** Reads one record of raw cells by header, as from a form or a queue. Rules that need other rows or files are not run. */
  safeParse(record: RawRecord, answers?: Answers<Key>): ParseResult<Row> {
    return this.records.parse(record, answers) as ParseResult<Row>;
  }

  /** The same, for a type with asynchronous refinements. */
  safeParseAsync(record: RawRecord, answers?: Answers<Key>): Promise<ParseResult<Row>> {
    return this.records.parseAsync(record, answers) as Promise<ParseResult<Row>>;
  }

  /** Reads only the head of a Source, and says how it maps to this Table and what is still open. */
  inspect(source: Source, answers?: Answers<Key>): Promise<Inspection<Row, Key>> {
    return inspect(this.spec, source, answers) as Promise<Inspection<Row, Key>>;
  }
}

/** A Table describes one record, and not the list of them. */
type NoList = object & { [Symbol.iterator]?: never };

/** Makes a Table from a zod object, or from a union or an intersection of them. Mistakes in the options throw at once. */
export function defineTable<
  Schema extends z.core.$ZodType<object, NoList>,
  Scoped extends string = string,
  Parents = { [Key in keyof z.output<Schema>]?: unknown },
>(schema: Schema, options: OptionsFor<Schema, Scoped, Parents> = {}): Table<z.output<Schema>, KeyOf<z.input<Schema>>> {
  return new Table(tableSpec(schema, options as TableOptions<RawRecord>));
}

/** Holds for a Table from any copy of the package. */
export function isTable(value: unknown): value is Table<RawRecord> {
  return typeof value === "object" && value !== null && BRAND in value;
}

/** The spec of a Table, or of a bare zod object. */
export function specOf(table: Table<unknown> | z.core.$ZodType): TableSpec {
  return isTable(table) ? table.spec : tableSpec(table as z.core.$ZodType, {});
}
