import type { Duration } from "@intake/core";
import { milliseconds } from "@intake/core/waiting";
import { type Command, InvalidArgumentError } from "commander";
import { constant, loadsTableOption } from "../run/flags.js";

/** It must have its unit, since a bare 26 could be meant as hours or as days. */
function age(text: string): Duration {
  try {
    milliseconds(text as Duration);
    return text as Duration;
  } catch {
    throw new InvalidArgumentError("Give a time with its unit, such as 90m, 26h or 8d.");
  }
}

export function addStatus(program: Command): void {
  program
    .command("status")
    .summary("show each feed's last load, its failures, and the records that wait")
    .description(
      "Shows, for each table and scope of a database, the last load and its changes, the failures since, and how many records wait in which quarantine. It only reads.",
    )
    .argument("<database>", "a SQLite file or a postgres:// URL")
    .option("--older-than <time>", "exit with 1 if a feed has had no load for this long, such as 26h or 8d", age)
    .option("--table <name>", "only the feeds of this table")
    .option("--scope <field=value>", "only the feeds that have this in their scope; may be repeated", constant)
    .addOption(loadsTableOption())
    .option("--json", "print a list of the feeds as JSON")
    .addHelpText(
      "after",
      `
Examples:
  intake status shop.db
  intake status postgres://ann@db/shop --table offers --older-than 26h

Exit codes: 0 the status was shown, 1 with --older-than a feed is quiet or there is none, 2 it could not be read.`,
    )
    .action(async (database, flags) => (await import("./status.js")).showStatus(database, flags));
}
