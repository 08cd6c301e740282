import type { RowCallback } from "../stage/row-stages.js";

/** A value that can name a branch. */
export type Label = string | number | bigint | boolean | null | undefined;

/** The branch that a value takes. */
type NameOf<Value> = Value extends undefined ? "null" : Value extends Label ? `${Value}` : string;

/** Every branch that `By` can name. */
export type BranchName<Row, By> =
  By extends RowCallback<never, infer Value> ? NameOf<Value> : NameOf<Row[By & keyof Row]>;

/** The rows that reach a branch: by a field, a discriminated union narrows, and any other type stays as it is. */
export type Having<Row, By, Name> = Row extends unknown ? (Name extends BranchName<Row, By> ? Row : never) : never;
