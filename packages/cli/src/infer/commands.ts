import { type Command, Option } from "commander";
import { addProfilingFlags, type InferFlags, type ProfileFlags } from "./flags.js";

const FILES = "files, globs or URLs, which together make one sample; - is standard input";

function addInfer(program: Command): void {
  const command = program
    .command("infer")
    .summary("draft a zod module from sample files")
    .description(
      "Reads whole files and drafts a zod module, with its evidence in comments and its doubts marked REVIEW.",
    )
    .argument("[file...]", FILES)
    .addOption(
      new Option(
        "--as <module>",
        "draft only a Table for this sender, on the zod object that a module exports",
      ).conflicts(["from", "update", "keys"]),
    )
    .addOption(
      new Option(
        "--from <contract>",
        "take the types from a database, a JSON Schema or a Table Schema, with or without a sample",
      ).conflicts("update"),
    )
    .option("--table <name>", "with --from: the table, in a database")
    .option("-o, --output <file>", "the module to write (stdout by default)")
    .option(
      "--name <name>",
      "what the rows are, such as orders (from the file's name by default); with it, files of different shapes become one Table",
    )
    .addOption(new Option("--force", "replace the module, and lose any edits").conflicts("update"))
    .option("--update", "merge what has changed into the module, and keep every edit")
    .option("--dry-run", "with --update: print the diff, and write nothing")
    .option("--export <name>", "with --update or --as: the Table or the object, where the module has several");
  addProfilingFlags(command)
    .addHelpText(
      "after",
      `
Examples:
  intake infer orders.csv -o orders.schema.ts
  intake infer 'exports/*.csv' --name payments --date-order dmy -o payments.schema.ts
  intake infer feed.zip -o feed.schema.ts
  intake infer acme.csv --as offer.schema.ts -o acme.schema.ts
  intake infer orders.csv --from shop.sqlite --table orders -o orders.schema.ts
  intake infer orders-april.csv -o orders.schema.ts --update`,
    )
    .action(async (files: string[], flags: InferFlags) => (await import("./infer.js")).infer(files, flags));
}

function addProfile(program: Command): void {
  const command = program
    .command("profile")
    .summary("show what is in some files")
    .description("Reads whole files and shows each column's type, range, gaps and outliers.")
    .argument("<file...>", FILES)
    .option("--json", "print the profile as JSON")
    .option("--html <file>", "write it as one page that works offline");
  addProfilingFlags(command)
    .addHelpText(
      "after",
      `
Examples:
  intake profile orders.csv
  intake profile orders.csv --json | jq '.columns[].type'
  intake profile orders.csv --html orders.html`,
    )
    .action(async (files: string[], flags: ProfileFlags) =>
      (await import("./show-profile.js")).showProfile(files, flags),
    );
}

export function addInferenceCommands(program: Command): void {
  addInfer(program);
  addProfile(program);
}
