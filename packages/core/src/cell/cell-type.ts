import type { Decoder, Decoding } from "./decoding.js";
import type { Field } from "./field.js";

/** Types whose cells look alike and take the same options. An address is an email or a URL. */
export type Family = "number" | "date" | "boolean" | "address" | "text";

/** How a type that holds other fields reaches theirs. */
export interface InnerDecoders {
  /** For a whole cell, which may be empty. */
  cell(field: Field, how: Decoding): Decoder;
  /** For a cell that is known to hold a value. */
  value(field: Field, how: Decoding): Decoder;
}

/** How cells of one type are read. `counterparts.ts` says how it is drafted and stored. */
export interface CellType {
  family: Family;
  /** Whether a trimmed cell shows this type by itself. Absent where only a Table or a whole column can tell. */
  recognises?(cell: string): boolean;
  /** Makes the decoder for the cells of one column that hold a value. */
  decoder(field: Field, how: Decoding, inner: InnerDecoders): Decoder;
}
