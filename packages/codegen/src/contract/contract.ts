import type { ColumnOptions } from "@intake/core";
import type { TypeName } from "@intake/core/cells";

/** A least or greatest value. It is text, so that a decimal's is exact. */
export interface Bound {
  value: string;
  exclusive?: boolean;
}

/** What a contract says of one value. Whoever reads the contract fills it in bit by bit. */
export interface Terms {
  type: TypeName;
  nullable?: boolean;
  /** It may be absent. */
  optional?: boolean;
  /** It has its own use for an empty cell. */
  takesEmpty?: boolean;
  /** For `unknown`, which would otherwise take an empty cell: it must have a value. */
  filled?: boolean;
  /** For `uuid`: it must have one of the standard's versions, which a database or a validator does not ask. */
  versioned?: boolean;
  default?: unknown;
  description?: string;
  min?: Bound;
  max?: Bound;
  multipleOf?: number;
  /** In characters, or in items. */
  minLength?: number;
  maxLength?: number;
  /** Each is found anywhere in the text, unless it is anchored. */
  patterns?: string[];
  scale?: number;
  precision?: number;
  /** The only values that it may have. */
  members?: unknown[];
  zones?: { local?: boolean; offset?: boolean };
  /** An array's items, or the values of an object whose keys are data. */
  items?: Terms;
  fields?: ContractField[];
  variants?: Terms[];
  /** One phrase for each rule that could not be carried over. */
  leftOut: string[];
}

export interface ContractField extends Terms {
  name: string;
  /** Another name by which a file may have it. */
  title?: string;
  /** It is a primary key whose values the database makes up. */
  made?: boolean;
  /** How files spell it, where the contract says. */
  options?: ColumnOptions;
  /** How they are taken to spell it, unless a sample shows otherwise. */
  defaults?: ColumnOptions;
}

/** What a database table, a JSON Schema or a Table Schema says of its rows. */
export interface Contract {
  /** What the rows are, such as `orders`. */
  name: string;
  /** What it is, for the module's first line. */
  from: string;
  fields: ContractField[];
  /** The fields' names are the keys that rows must have. */
  namesAreKeys?: boolean;
  /** By the fields' names, the primary key first. */
  unique: string[][];
  /** No other column may be there. */
  closed?: boolean;
  /** The same as a field's, for the rules of a whole row or table. */
  leftOut: string[];
}

/** Keeps the tighter of two bounds. */
export function narrow(shape: Terms, side: "min" | "max", bound: Bound): void {
  const gain = (Number(bound.value) - Number(shape[side]?.value)) * (side === "min" ? 1 : -1);
  if (!shape[side] || gain > 0 || (gain === 0 && bound.exclusive)) shape[side] = bound;
}
