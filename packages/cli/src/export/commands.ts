import { type Command, Option } from "commander";
import type { ExportFlags } from "./export.js";

export function addExportCommands(program: Command): void {
  program
    .command("export")
    .summary("write a schema as JSON Schema, Table Schema, SQL or an empty CSV")
    .description(
      "Writes a schema in another form. json-schema and sql describe the clean rows; table-schema and template describe the supplier's file.",
    )
    .argument("<module>", "the module with the Table, as drafted by intake infer")
    .addOption(
      new Option("--as <form>", "what to write")
        .choices(["json-schema", "table-schema", "sql", "template"])
        .makeOptionMandatory(),
    )
    .option("-o, --output <file>", "where to write it (stdout by default)")
    .option("--export <name>", "which export to use, where the module has several")
    .addOption(
      new Option("--dialect <name>", "for sql: the database (postgres by default)").choices(["postgres", "sqlite"]),
    )
    .option("--table <name>", "for sql: the table's name (the module's by default)")
    .option("--delimiter <text>", "for template: , ; | or tab (by default the Table's, or a comma)")
    .option("--force", "for template: replace a file that exists")
    .addHelpText(
      "after",
      `
Examples:
  intake export orders.schema.ts --as json-schema -o order.schema.json
  intake export orders.schema.ts --as sql --dialect sqlite | sqlite3 shop.db
  intake export orders.schema.ts --as template -o orders-template.csv`,
    )
    .action(async (module: string, flags: ExportFlags) => (await import("./export.js")).exportSchema(module, flags));
}
