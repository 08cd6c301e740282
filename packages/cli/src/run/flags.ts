import type { MaxInvalid, WriteOptions } from "@intake/core";
import { type Force, GUARDS, MODES } from "@intake/core/loads";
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
  set?: Record<string, string>;
  scope?: Record<string, string>;
  missing?: Record<string, string>;
  origin?: boolean;
  history?: string | false;
  loadsTable?: string;
  force?: Force;
  dryRun?: boolean;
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

export function constant(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [field, value] = text.split(/=(.*)/s);
  // An unset variable in `--set store=$STORE` must not load rows that belong to no store.
  if (!field || !value) throw new InvalidArgumentError("Give a field and its value, such as supplier=acme.");
  if (Object.hasOwn(earlier, field)) throw new InvalidArgumentError("That field has a value already.");
  return { ...earlier, [field]: value };
}

export function addWritingFlags(command: Command): Command {
  return command
    .option("--format <name>", "the output's format, where its name does not tell")
    .option(
      "-q, --quarantine <file>",
      "where rejected records go: .jsonl, or .csv or .xlsx to fix by hand (by default a .rejected.jsonl named after a local output, with a database's table and scope, or else after the input)",
    )
    .option("--report <file>", "write the report, as .json or as an .html page")
    .addOption(
      new Option("--report-language <code>", "the language of an .html report (en by default)").choices([
        "en",
        "de",
        "fr",
        "es",
      ]),
    )
    .option("--max-invalid <n|p%>", "fail past this many rejections, and exit 0 within it", maxInvalid)
    .option("--no-formula-guard", "write CSV text as it is, even where a spreadsheet would run it")
    .option("--table <name>", "the table, in a database; in Postgres, sales.orders names its schema too")
    .addOption(new Option("--mode <mode>", "what to do with the table's rows (append by default)").choices(MODES))
    .option("--key <fields>", "the table's key, as a,b (the Table's first unique rule by default)", (text) =>
      text.split(",").map((field) => field.trim()),
    )
    .option("--missing <field=value>", "in a sync: mark the rows that the file lacks, and do not delete them", constant)
    .option(
      "--scope <field=value>",
      "the rows that this feed owns, which all get this value; may be repeated",
      constant,
    )
    .option("--set <field=value>", "add a field with this text to every row; may be repeated", constant)
    .option("--origin", "add each row's sourceFile, sourceLine and loadedAt")
    .option("--history <file>", "keep the record of loads in this JSONL file (a database keeps its own)")
    .option("--no-history", "keep no record of loads, in a database either")
    .addOption(loadsTableOption())
    .option("--dry-run", "do the load and report it, but publish nothing");
}

export const loadsTableOption = (): Option =>
  new Option("--loads-table <name>", "where a database keeps its record of loads (intake_loads by default)");

function guards(text: string, earlier: Force = []): Force {
  if (text === "all" || earlier === true) return true;
  const named = text.split(",").map((name) => GUARDS.find((it) => it === name.trim()));
  if (named.every((it) => it !== undefined)) return [...(earlier || []), ...named];
  throw new InvalidArgumentError(`The guards are ${GUARDS.join(", ")}.`);
}

/** `--force` takes its value only after `=`, so that the file in `--force prices.csv` stays a file. */
export function addForceFlag(command: Command): Command {
  const parse = command.parseOptions.bind(command);
  command.parseOptions = (args) => parse(args.map((it) => (it === "--force" ? "--force=all" : it)));
  return command.option(
    "--force [=guards]",
    `lift all guards, or only those named, as in --force=${GUARDS.join()}`,
    guards,
  );
}

export function addSpellingFlags(command: Command): Command {
  return command
    .addOption(
      new Option("--date-order <order>", "how to read dates such as 01/02/2025").choices(["dmy", "mdy", "ymd"]),
    )
    .addOption(new Option("--decimal <mark>", "the decimal mark, for numbers such as 1,234").choices([".", ","]));
}
