import { fromFile } from "@intake/connectors";
import type { ReadOptions, Source } from "@intake/core";
import { type Command, InvalidArgumentError } from "commander";

/** The flags of every command that reads a file. They are JSON, so a worker can be given them. */
export interface ReadingFlags extends Omit<ReadOptions, "name" | "format" | "sheet" | "limits"> {
  inputFormat?: string;
  sheet?: string;
  maxRecordBytes?: number;
  maxColumns?: number;
  maxJsonDepth?: number;
  maxUnzippedBytes?: number;
}

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return Number(text);
}

const NAMED_DELIMITERS = new Map([
  ["\\t", "\t"],
  ["tab", "\t"],
  ["space", " "],
]);

export function addReadingFlags(command: Command): Command {
  return command
    .optionsGroup("Reading (found from the file unless given):")
    .option("--input-format <name>", "csv, jsonl, json, xlsx or parquet, where the name does not tell")
    .option(
      "--delimiter <text>",
      "what separates cells; also tab or space",
      (text) => NAMED_DELIMITERS.get(text) ?? text,
    )
    .option("--quote <char>", "the quote character, or '' for none")
    .option("--escape <char>", "what precedes a quote inside a quoted cell")
    .option("--header-line <n>", "the line that the header is on", positiveInteger)
    .option("--no-header", "the file has no header")
    .option("--encoding <name>", "such as windows-1252 or utf-16 (UTF-8 by default)")
    .option("--sheet <name>", "a workbook's sheet, by name or number")
    .option("--no-footers", "read totals and footer lines as records")
    .optionsGroup("Limits:")
    .option("--max-record-bytes <n>", "the longest record (16 MiB by default)", positiveInteger)
    .option("--max-columns <n>", "the most columns (20,000 by default)", positiveInteger)
    .option("--max-json-depth <n>", "how deep JSON may nest (200 by default)", positiveInteger)
    .option("--max-unzipped-bytes <n>", "the most to unzip from a workbook (1 GiB by default)", positiveInteger)
    .optionsGroup("Options:");
}

export function readOptionsOf(flags: ReadingFlags): ReadOptions {
  const { inputFormat: format, delimiter, quote, escape, headerLine, encoding, sheet } = flags;
  const limits = {
    recordBytes: flags.maxRecordBytes,
    columns: flags.maxColumns,
    jsonDepth: flags.maxJsonDepth,
    unzippedBytes: flags.maxUnzippedBytes,
  };
  // Commander sets a --no-… flag to true when it is absent, which must not count as an answer.
  const [header, footers] = [flags.header, flags.footers].map((flag) => (flag === false ? false : undefined));
  return { format, delimiter, quote, escape, headerLine, header, encoding, sheet, footers, limits };
}

/** The files of a command line as one Source. `-` is standard input. */
export function sourceOf(files: readonly string[], flags: ReadingFlags): Source {
  const stdin = { name: "stdin", open: async () => ({ chunks: process.stdin }) };
  return fromFile(
    files.map((file) => (file === "-" ? stdin : file)),
    readOptionsOf(flags),
  );
}
