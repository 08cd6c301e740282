import type { ByteBuilder } from "./byte-builder.js";
import type { RowNotes, Writer } from "./sink.js";

/**
 * A format with one line for each row, in which plain cells can be copied as they are, and text takes JSON's short
 * escapes or CSV's quotes. The direct lane writes it with no rows in between.
 */
export interface LineFormat {
  /** What stands before the value of the field at some place. */
  prefix(key: string, place: number): string;
  nullText: string;
  /** Text is in quotes, and each line is an object whose `{` takes the place of its first comma. */
  json: boolean;
  /** It is CSV, with this byte between its cells. */
  delimiter?: number;
  /** The fields of each line, where the Sink may have others than the Table. */
  columns?: readonly string[];
  /** Appends any other value. False where it is left out, prefix and all. If it throws, the Writer gets rows instead. */
  write(key: string, value: unknown, out: ByteBuilder): boolean;
  /** Where lines name their fields: appends one with its prefix, as the `index`th of a line's tail. */
  writeMember?(index: number, key: string, value: unknown, out: ByteBuilder): void;
}

/** Rows that are already lines in their Sink's format. */
export class EncodedLines {
  constructor(
    /** They are reused for the next batch. */
    readonly bytes: Uint8Array,
    /** How many lines there are. A Refusal names one by its index. */
    readonly length: number,
  ) {}
}

/** What a Writer is given at one time. */
export type RowsOrLines = readonly unknown[] | EncodedLines;

/** The twin of a Writer's `write`, for lines. */
export interface LineWriter {
  format: LineFormat;
  write(lines: EncodedLines, notes?: RowNotes): ReturnType<Writer<never>["write"]>;
}

type WithLines = Writer<never> & { lines?: LineWriter & { twinOf: unknown } };

/** Lets a Writer take lines too. */
export function withLines<Row>(writer: Writer<Row>, lines: LineWriter | undefined): Writer<Row> {
  return lines ? Object.assign(writer, { lines: { ...lines, twinOf: writer.write } }) : writer;
}

/** Undefined where the Writer must have rows. So must a user's wrapper that has copied all of a Writer but its `write`. */
export function lineFormatOf(writer: WithLines | undefined): LineFormat | undefined {
  return writer?.lines?.twinOf === writer?.write ? writer?.lines?.format : undefined;
}

export function writeTo(writer: WithLines, given: RowsOrLines, notes?: RowNotes): ReturnType<Writer<never>["write"]> {
  if (given instanceof EncodedLines) return writer.lines?.write(given, notes);
  return writer.write(given as never[], notes);
}
