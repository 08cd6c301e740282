import type { MaxInvalid, WriteOptions } from "@intake/core";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { ReadingFlags } from "../flags/reading.js";
import type { SchemaFlags } from "../schema/load.js";

/** The flags of the commands that write rows. */
export interface WritingFlags {
  output?: string;
  format?: string;
  quarantine?: string;
  report?: string;
  maxInvalid?: MaxInvalid;
  formulaGuard?: boolean;
  table?: string;
  mode?: WriteOptions["mode"];
  key?: string[];
  reportLanguage?: string;
  /** Each is `FIELD=VALUE`. */
  set?: string[];
  origin?: boolean;
  history?: string | false;
  force?: boolean;
}

export interface RunFlags extends SchemaFlags, ReadingFlags, WritingFlags {
  threads?: number;
  resume?: boolean;
  dateOrder?: "dmy" | "mdy" | "ymd";
  decimal?: "." | ",";
}

function maxInvalid(text: string): MaxInvalid {
  if (/^\d+$/.test(text)) return Number(text);
  if (/^\d+(?:\.\d+)?%$/.test(text) && Number.parseFloat(text) <= 100) return text as MaxInvalid;
  throw new InvalidArgumentError("Give a count, such as 10, or a share, such as 5%.");
}

function constant(text: string, earlier: readonly string[] = []): string[] {
  // An unset variable in `--set store=$STORE` must not load rows that belong to no store.
  if (/^[^=]+=./s.test(text)) return [...earlier, text];
  throw new InvalidArgumentError("Give a field and its value, such as supplier=acme.");
}

export function addWritingFlags(command: Command): Command {
  return command
    .option("--format <name>", "the output's format, where its name does not tell")
    .option("-q, --quarantine <file>", "where rejected records go: .jsonl, or .csv or .xlsx to fix by hand")
    .option("--report <file>", "write the report, as .json or as an .html page")
    .addOption(
      new Option("--report-language <code>", "the language of an .html report").choices(["en", "de", "fr", "es"]),
    )
    .option("--max-invalid <n|p%>", "fail past this many rejections, and exit 0 within it", maxInvalid)
    .option("--no-formula-guard", "write CSV text as it is, even where a spreadsheet would run it")
    .option("--table <name>", "the table, in a database")
    .addOption(
      new Option("--mode <mode>", "what to do with the table's rows (append by default)").choices([
        "append",
        "upsert",
        "replace",
      ]),
    )
    .option("--key <fields>", "the table's key, as a,b (the Table's first unique rule by default)", (text) =>
      text.split(",").map((field) => field.trim()),
    )
    .option("--set <field=value>", "add a field with this text to every row; may be repeated", constant)
    .option("--origin", "add each row's sourceFile, sourceLine and loadedAt")
    .option("--history <file>", "keep the record of loads in this JSONL file (a database keeps its own)")
    .option("--no-history", "keep no record of loads, in a database either");
}

export function addSpellingFlags(command: Command): Command {
  return command
    .addOption(
      new Option("--date-order <order>", "how to read dates such as 01/02/2025").choices(["dmy", "mdy", "ymd"]),
    )
    .addOption(new Option("--decimal <mark>", "the decimal mark, for numbers such as 1,234").choices([".", ","]));
}
