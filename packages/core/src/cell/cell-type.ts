import type { Decoder, Decoding } from "./decoding.js";
import type { Field, TypeName } from "./field.js";

/** Types whose cells look alike and take the same options. An address is an email or a URL. */
export type Family = "number" | "date" | "boolean" | "address" | "text";

/** The kind of typed column that keeps a field. `datetime` is a time with no zone, `instant` a moment, and `object` any JSON. */
export type Storage = Exclude<TypeName, "email" | "url" | "enum" | "array" | "union" | "unknown">;

/** How a type that holds other fields reaches theirs. */
export interface InnerDecoders {
  /** For a whole cell, which may be empty. */
  cell(field: Field, how: Decoding): Decoder;
  /** For a cell that is known to hold a value. */
  value(field: Field, how: Decoding): Decoder;
}

/** All that Intake knows of one type of cell. */
export interface CellType {
  family: Family;
  /** Whether a trimmed cell shows this type by itself. Absent where only a Table or a whole column can tell. */
  recognises?(cell: string): boolean;
  /** Makes the decoder for the cells of one column that hold a value. */
  decoder(field: Field, how: Decoding, inner: InnerDecoders): Decoder;
  /** The function that a draft calls for it: zod's, as in `z.int`, or one that `intake` exports. */
  draft: string;
  /** Its type in a Table Schema. */
  tableSchema: string;
  storage: Storage | ((field: Field, inner: (field: Field) => Storage) => Storage);
}
