import { existsSync } from "node:fs";
import { type Exported, storedRows, toJsonSchema, toTableSchema, toTemplate } from "@intake/codegen/export";
import { createTableSql, type SqlDialect } from "@intake/connectors/sql";
import { IntakeError, type RawRecord, type Table } from "@intake/core";
import { writeWhole } from "@intake/core/node";
import { isLocalFile, refuseOverlap } from "../run/paths.js";
import { loadTable, nameOf } from "../schema/load.js";
import { say } from "../terminal/say.js";

type Form = "json-schema" | "table-schema" | "sql" | "template";

export interface ExportFlags {
  as: Form;
  output?: string;
  export?: string;
  dialect?: SqlDialect;
  table?: string;
  delimiter?: string;
  force?: boolean;
}

const ONLY_FOR = { dialect: "sql", table: "sql", delimiter: "template" } as const;

function jsonOf({ schema, leftOut }: Exported<unknown>): string {
  if (leftOut.length > 0) say(`Left out, since this form cannot state them: ${leftOut.join("; ")}.`, "yellow");
  return `${JSON.stringify(schema, null, 2)}\n`;
}

async function contentOf(table: Table<RawRecord>, module: string, flags: ExportFlags): Promise<string | Uint8Array> {
  switch (flags.as) {
    case "json-schema":
      return jsonOf(toJsonSchema(table));
    case "table-schema":
      return jsonOf(toTableSchema(table));
    case "template":
      return toTemplate(table, { delimiter: flags.delimiter?.replace(/^(?:tab|\\t)$/, "\t") });
    case "sql": {
      const { fields, keys } = storedRows(table);
      const name = flags.table ?? nameOf(module);
      return `${createTableSql(flags.dialect ?? "postgres", name, fields, keys)};\n`;
    }
  }
}

function checkFlags(module: string, flags: ExportFlags): void {
  const { as, output, force } = flags;
  for (const [flag, form] of Object.entries(ONLY_FOR)) {
    if (flag in flags && as !== form) throw new IntakeError("invalid_option", `--${flag} is only for --as ${form}.`);
  }
  refuseOverlap([output], [module]);
  // The other forms can be made again. A CSV file may be someone's data.
  if (as === "template" && !force && isLocalFile(output) && existsSync(output)) {
    throw new IntakeError("output_exists", `${output} exists. Name a new file or, to replace it, add --force.`);
  }
}

/** Runs `intake export`. */
export async function exportSchema(module: string, flags: ExportFlags): Promise<void> {
  checkFlags(module, flags);
  const content = await contentOf(await loadTable({ schema: module, export: flags.export }), module, flags);
  const { output = "-" } = flags;
  if (output === "-") return void process.stdout.write(content);
  await writeWhole(output, content);
  say(`Wrote ${output}.`, "green");
}
