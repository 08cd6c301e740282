import type { Command } from "commander";
import { addReadingFlags, positiveInteger } from "../flags/reading.js";
import { addSpellingFlags, loadsTableOption } from "../run/flags.js";
import { addSchemaFlags } from "../schema/load.js";

function addCheck(program: Command): void {
  const command = program
    .command("check")
    .summary("say how files differ from a schema, and write nothing")
    .description("Validates files, writes nothing, and explains by column how they have drifted from the schema.")
    .argument("<file...>", "files, globs or URLs; - is standard input");
  addSchemaFlags(command)
    .option("--json", "print the result as JSON")
    .option("--history <file|database>", "the record of loads that expect.change is held against; it is only read")
    .option("--table <name>", "with --history: the table, in a database")
    .addOption(loadsTableOption())
    .option("--max-memory <MiB>", "the most that the counts may take (256 by default)", positiveInteger);
  addReadingFlags(addSpellingFlags(command))
    .addHelpText(
      "after",
      `
Examples:
  intake check orders.csv --schema orders.schema.ts
  intake check 'exports/*.csv' --schema orders.schema.ts --json
  intake check feed.zip --schema feed.schema.ts
  intake check orders.csv --schema orders.schema.ts --history shop.sqlite --table orders

Exit codes: 0 the files fit, 1 they have drift, or a run would reject records or fail, 2 they could not be checked.`,
    )
    .action(async (files, flags) => (await import("./check.js")).check(files, flags));
}

function addReview(program: Command): void {
  program
    .command("review")
    .summary("answer the open REVIEW marks of a schema")
    .description(
      "Walks through a module's REVIEW marks and makes the edits that you choose. With no terminal it lists them.",
    )
    .argument("<module>", "the module, as drafted by intake infer")
    .option("--list", "only list the marks, even on a terminal")
    .addHelpText(
      "after",
      `
Examples:
  intake review orders.schema.ts

Exit codes: 0 no mark is open, 1 some are, 2 the module could not be read.`,
    )
    .action(async (file, flags) => (await import("./review.js")).review(file, flags));
}

export function addUpkeepCommands(program: Command): void {
  addCheck(program);
  addReview(program);
}
