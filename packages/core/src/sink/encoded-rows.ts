import type { ByteBuilder } from "./byte-builder.js";

/**
 * A format with one line for each row, in which plain cells can be copied as they are, and text takes JSON's short
 * escapes. The direct lane writes it with no rows in between.
 */
export interface LineFormat {
  /** What stands before the value of the field at some place. */
  prefix(key: string, place: number): string;
  nullText: string;
  /** Text is in quotes, and each line is an object whose `{` takes the place of its first comma. */
  json: boolean;
  /** Appends any other value. False where it is left out, prefix and all. */
  write(key: string, value: unknown, out: ByteBuilder): boolean;
}

/** A batch's rows, as lines in their Sink's format. The one object stands in the place of each row. */
export class EncodedRows {
  /** They are reused for the next batch. */
  bytes: Uint8Array = new Uint8Array(0);
}

const formats = new WeakMap<object, LineFormat>();

/** Notes that a Writer takes EncodedRows. That goes by identity, since a user's wrapper around it must still get rows. */
export function takingLines<Writer extends object>(writer: Writer, format: LineFormat | undefined): Writer {
  if (format) formats.set(writer, format);
  return writer;
}

export const lineFormatOf = (writer: object | undefined): LineFormat | undefined => writer && formats.get(writer);
