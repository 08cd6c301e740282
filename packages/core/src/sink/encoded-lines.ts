import { EncodedRows, type LineFormat } from "./encoded-rows.js";
import type { RowNotes, Writer } from "./sink.js";

export type { LineFormat };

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
  if (given[0] instanceof EncodedRows)
    return writer.lines?.write(new EncodedLines(given[0].bytes, given.length), notes);
  return writer.write(given as never[], notes);
}
