import type { z } from "zod";
import type { Mode } from "../load/record.js";

/** How to write a file. */
export interface WriteOptions<Key extends string = string, Mark extends string = string> {
  /** The format, as an extension without its dot, where the name does not tell. */
  format?: string;
  /** The rows' type, for a Sink that needs columns after `map` has changed the rows. */
  schema?: z.core.$ZodType;
  /** CSV: what separates the cells. A comma by default, and a tab for `.tsv`. */
  delimiter?: string;
  /** CSV: false writes text as it is, even where a spreadsheet would run it as a formula. */
  guardFormulas?: boolean;
  /** A database's table. It is created if it is missing. In Postgres, `sales.orders` names a schema too. */
  table?: string;
  /** What a database does with the rows that the table already has. `append` by default. */
  mode?: Mode;
  /** A database's key, as fields: the Table's first `unique` rule by default, and in the mode `new` all from the file. */
  key?: readonly Key[];
  /** In a sync: the values that mark a row which the file lacks. With none, that row is deleted. */
  missing?: { readonly [Field in Mark]?: string | number | boolean | Date };
  /** The table for a database's record of loads. It is `intake_loads`, beside the loaded table, by default. */
  loadsTable?: string;
  /** @internal Fields that tell where a row came from, and so do not make it a changed row. */
  stamps?: readonly string[];
  /** A database's column for each field, where the names do not match by themselves. */
  columns?: Record<string, string>;
}

/** A Sink's `schema`, from which its type learns what rows it takes. */
export interface RowSchema<Row> {
  schema?: z.core.$ZodType<Row>;
}

/** Options for `toFolder`. */
export interface FolderOptions<Key extends string> extends WriteOptions {
  /**
   * The field whose value names the file. The files are JSONL unless you give a `format`, and others in the folder are
   * left alone.
   */
  by: Key;
  /** The most files to write, since each stays open until the run ends. 500 by default. */
  maxFiles?: number;
}
