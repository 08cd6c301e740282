import type { ColumnOptions } from "@intake/core";
import type { Code } from "./layout.js";
import type { Review } from "./review.js";

/** One field to write. */
export interface FieldDraft {
  key: string;
  /** Its zod type. A string is code, and is written as it is. */
  type: Code;
  /** Its entry in the Table's `columns`. */
  options: ColumnOptions;
  /** The sentence for its doc comment. */
  evidence?: string;
  reviews: Review[];
}

/** One field of a draft from a sample, as plain data. Marks on keys nested inside it are only in `type` and `lines`. */
export interface DraftField extends FieldDraft {
  /** Its whole type on one line, such as `z.number().nullable()`. */
  zod: string;
  /** The field as it stands in a draft, comments included, indented by one level. */
  lines: string[];
}

/** A zod object that another module exports. */
export interface ImportedRow {
  name: string;
  /** The specifier, such as `./offer.schema.js`. */
  from: string;
  /** It is the default export, which the draft calls by `name`. */
  isDefault?: boolean;
}

/** One Table to write. */
export interface TableDraft {
  /** What the rows are, such as `orders`. */
  name: string;
  /** The object that it reads, if the module is not to have its own. Each field's marks then go on its column. */
  row?: ImportedRow;
  fields: readonly FieldDraft[];
  /** The Table's options besides `columns`, as JSON. */
  options?: Record<string, unknown>;
  /** The sentences for its doc comment. */
  evidence?: string;
  /** Doubts about whole files, which go above the Table. */
  reviews?: readonly Review[];
}

/** One module to write. */
export interface ModuleDraft {
  /** What it was drafted from, such as `orders.csv (40 records)`. */
  from: string;
  tables: readonly TableDraft[];
}

/** How to draft a module. */
export interface DraftOptions {
  /** What the rows are, such as `orders`. By default it comes from the first file's name. */
  name?: string;
  /** Where `defineTable` is imported from. `intake` by default. */
  importFrom?: string;
}
