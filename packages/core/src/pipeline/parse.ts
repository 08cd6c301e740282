import type { z } from "zod";
import { utf8Bytes } from "../bytes/bytes.js";
import { fromFile } from "../file/sources.js";
import type { QuarantineEntry } from "../quarantine/entry.js";
import type { Code } from "../rejection/codes.js";
import type { Problem } from "../rejection/rejection.js";
import type { Report } from "../rejection/report.js";
import { toNowhere } from "../run/to-nowhere.js";
import { toArray } from "../sink/to-array.js";
import type { ByteSource, Input } from "../source/input.js";
import type { ReadOptions } from "../source/read-options.js";
import { invalidOption } from "../stage/stage.js";
import type { Answers, KeyOf } from "../table/options.js";
import type { Table } from "../table/table.js";
import { pipeline } from "./pipeline.js";

/** One fault of a record that gave no row, and where that record is. */
export interface ParseError extends Omit<Problem, "code" | "key" | "cause"> {
  code: Code;
  /** The line where the record starts, from 1. */
  line: number;
  /** In a workbook. */
  sheet?: string;
  /** In an archive. */
  member?: string;
}

/** What `parse` gives. Each record is among the `rows` or the `errors`. */
export interface Parsed<Row> {
  rows: Row[];
  errors: ParseError[];
  report: Report<never>;
}

/** Options for `parse`: how to read the input, and the answers about it. */
export interface ParseOptions<Key extends string = string> extends ReadOptions, Answers<Key> {}

function errorsOf({ _line: line, _layout: { sheet, member }, _errors }: QuarantineEntry): ParseError[] {
  const place = { line, ...(sheet !== undefined && { sheet }), ...(member !== undefined && { member }) };
  return _errors.map(({ key: _, ...problem }) => ({ ...place, ...problem }) as ParseError);
}

/** A request's body may be anything, and a list or a URL would name files to read. */
const isContent = (input: unknown): boolean =>
  !Array.isArray(input) &&
  ["slice", "getReader", Symbol.asyncIterator].some((method) => typeof Object(input)[method] === "function");

/**
 * Reads text, bytes, a File or a stream, in any format, into typed rows and errors. A string is content, never a path.
 * It throws only where the input cannot be read as a whole, as when a column is missing.
 */
export async function parse<Row, Key extends string = KeyOf<Row>>(
  input: Exclude<Input, URL | ByteSource>,
  schema: Table<Row, Key> | z.ZodType<Row>,
  options: ParseOptions<NoInfer<Key>> = {},
): Promise<Parsed<Row>> {
  if (!isContent(input)) throw invalidOption("parse() takes text, bytes, a File or a stream.");
  const { headers, dateOrder, decimal, values, ...read } = options;
  // Text has been decoded already, whatever encoding its Table or its own first line names.
  const source =
    typeof input === "string" ? fromFile(utf8Bytes(input), { ...read, encoding: "utf-8" }) : fromFile(input, read);
  const [rows, errors]: [Row[], ParseError[]] = [[], []];
  const report = await pipeline(source)
    .validate(schema, { headers, dateOrder, decimal, values })
    .to(toArray(rows))
    .run({
      quarantine: toNowhere(),
      onRejected(entries) {
        for (const error of entries.flatMap(errorsOf)) errors.push(error);
      },
      maxInvalid: "100%",
      hashes: false,
    });
  return { rows, errors, report };
}
