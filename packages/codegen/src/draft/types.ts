import type { ColumnOptions } from "@intake/core";
import type { Review } from "./review.js";

/** One field of a draft, as plain data. */
export interface DraftField {
  key: string;
  /** Its whole type on one line, such as `z.number().nullable()`. */
  zod: string;
  /** Its entry in the Table's `columns`, which always has `header`. */
  options: ColumnOptions;
  /** The sentence for its doc comment. */
  evidence?: string;
  /** Those on keys nested inside it are only in `lines`. */
  reviews: Review[];
  /** The field as it stands in a draft, comments included, indented by one level. */
  lines: string[];
}

/** How to draft a module. */
export interface DraftOptions {
  /** What the rows are, such as `orders`. By default it comes from the first file's name. */
  name?: string;
  /** Where `defineTable` is imported from. `intake` by default. */
  importFrom?: string;
}
