import { fromFile } from "@intake/connectors";
import type { ReadOptions, Source } from "@intake/core";
import { readerOf } from "@intake/core/node";
import { type Command, InvalidArgumentError, Option } from "commander";
import { addPluginFlag, everyValue, type PluginFlags, pluginOption } from "./plugins.js";

/** The flags of every command that reads a file. They are JSON, so a worker can be given them. */
export interface ReadingFlags extends Omit<ReadOptions, "name" | "format" | "sheet" | "limits">, PluginFlags {
  inputFormat?: string;
  sheet?: string[];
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

const counting = (flags: string, help: string): Option => new Option(flags, help).argParser(positiveInteger);

const layoutOptions = (): Option[] => [
  new Option(
    "--input-format <name>",
    "such as csv, fixed, jsonl, json, xml, html, xlsx, xls, ods, zip or parquet, where the file does not tell",
  ),
  new Option("--delimiter <text>", "what separates cells; also tab or space").argParser(
    (text) => NAMED_DELIMITERS.get(text) ?? text,
  ),
  new Option("--quote <char>", "the quote character, or '' for none"),
  new Option("--escape <char>", "what precedes a quote inside a quoted cell"),
  counting("--header-line <n>", "the line that the header is on"),
  new Option("--no-header", "the file has no header"),
  new Option("--encoding <name>", "such as windows-1252 or utf-16 (UTF-8 by default)"),
  new Option(
    "--sheet <name>",
    "a workbook's sheet, by name or number; repeat it for several, or '*' for all",
  ).argParser(everyValue),
  counting("--header-rows <n>", "how many rows name the columns, such as 2 for a group above each name"),
  counting("--section <n>", "which table to read, in a file that has several"),
  new Option("--records <path>", "where the records are in JSON or XML, such as data.items"),
  new Option("--member <pattern>", "which files of an archive to read, such as '*.csv'"),
  new Option("--no-footers", "read totals and footer lines as records"),
];

const limitOptions = (): Option[] => [
  counting("--max-record-bytes <n>", "the longest record (16 MiB by default)"),
  counting("--max-columns <n>", "the most columns (20,000 by default)"),
  counting("--max-json-depth <n>", "how deep JSON or XML may nest (200 by default)"),
  counting(
    "--max-unzipped-bytes <n>",
    "the most to unzip from a workbook, an archive or a Parquet page (1 GiB by default)",
  ),
];

export function addReadingFlags(command: Command): Command {
  command.optionsGroup("Reading (found from the file unless given):");
  for (const option of layoutOptions()) command.addOption(option);
  addPluginFlag(command).optionsGroup("Limits:");
  for (const option of limitOptions()) command.addOption(option);
  return command.optionsGroup("Options:");
}

/** The reading flags that were given, as the words of another command that reads the same files. */
export function readingWords(flags: ReadingFlags): string[] {
  return [...layoutOptions(), pluginOption(), ...limitOptions()].flatMap((option) => {
    const [flag, given] = [option.long as string, flags[option.attributeName() as keyof ReadingFlags]];
    if (option.negate) return given === false ? [flag] : [];
    return [given ?? []].flat().flatMap((value) => [flag, value === "\t" ? "tab" : String(value)]);
  });
}

export function readOptionsOf(flags: ReadingFlags): ReadOptions {
  const {
    inputFormat: format,
    delimiter,
    quote,
    escape,
    headerLine,
    headerRows,
    encoding,
    section,
    records,
    member,
  } = flags;
  const limits = {
    recordBytes: flags.maxRecordBytes,
    columns: flags.maxColumns,
    jsonDepth: flags.maxJsonDepth,
    unzippedBytes: flags.maxUnzippedBytes,
  };
  // Commander sets a --no-… flag to true when it is absent, which must not count as an answer.
  const [header, footers] = [flags.header, flags.footers].map((flag) => (flag === false ? false : undefined));
  const sheet = (flags.sheet?.length === 1 ? flags.sheet[0] : flags.sheet) as ReadOptions["sheet"];
  return {
    format,
    delimiter,
    quote,
    escape,
    headerLine,
    headerRows,
    header,
    encoding,
    sheet,
    section,
    records,
    member,
    footers,
    limits,
  };
}

/** The files of a command line as one Source. `-` is standard input. */
export function sourceOf(files: readonly string[], flags: ReadingFlags): Source {
  const stdin = { name: "stdin", open: async () => ({ chunks: process.stdin }) };
  return fromFile(
    files.map((file) => (file === "-" ? stdin : file)),
    readOptionsOf(flags),
  );
}

/** Those of the files that are on this machine. No remote is asked to list its own for that. */
export function localPathsOf(files: readonly string[], flags: ReadingFlags): readonly string[] {
  return (
    sourceOf(
      files.filter((file) => !readerOf(file)?.folders),
      flags,
    ).paths ?? []
  );
}
