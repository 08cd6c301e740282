import { statSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import * as connectors from "@intake/connectors";
import * as core from "@intake/core";
import { IntakeError, type RawRecord, type Table } from "@intake/core";
import { isTable } from "@intake/core/binding";
import { describeField, fieldsOf } from "@intake/core/cells";
import { messageOf } from "@intake/core/wording";
import type { Command } from "commander";
import * as zod from "zod";

export interface SchemaFlags {
  schema: string;
  export?: string;
}

export function addSchemaFlags(command: Command): Command {
  return command
    .requiredOption(
      "-s, --schema <module>",
      "a TypeScript or JavaScript module; its one Table is used, or else its one z.object",
    )
    .option("--export <name>", "which export to use, where the module has several");
}

function loadFault(file: string, cause: unknown): IntakeError {
  const [first = "", ...rest] = messageOf(cause).split("\n");
  const missing = /^Cannot find (?:module|package) '(.*?)'/.exec(first)?.[1];
  if (missing)
    return new IntakeError(
      "schema_not_loaded",
      `${file} imports "${missing}", which cannot be found. Install it, or fix the import.`,
      { cause },
    );
  const trace = [...rest, (cause as Error)?.stack ?? ""].join("\n");
  const line = new RegExp(`${path.basename(file).replace(/\W/g, "\\$&")}(:\\d+:\\d+)`).exec(trace)?.[1] ?? "";
  const reason = first
    .replace(/^ParseError: /, "")
    .trim()
    .replace(/\.$/, "");
  return new IntakeError(
    "schema_not_loaded",
    `${file}${line} does not load: ${reason}. Fix the module and run again.`,
    { cause },
  );
}

const CONNECTORS = {
  http: () => import("@intake/connectors/http"),
  parquet: () => import("@intake/connectors/parquet"),
  postgres: () => import("@intake/connectors/postgres"),
  rclone: () => import("@intake/connectors/rclone"),
  s3: () => import("@intake/connectors/s3"),
  sql: () => import("@intake/connectors/sql"),
  sqlite: () => import("@intake/connectors/sqlite"),
  xlsx: () => import("@intake/connectors/xlsx"),
};

/** Adds the connectors' subpaths as getters, which jiti awaits, so that only those that a module imports are loaded. */
function withConnectors(modules: Record<string, unknown>): Record<string, unknown> {
  for (const [name, get] of Object.entries(CONNECTORS))
    for (const root of ["intake", "@intake"]) Object.defineProperty(modules, `${root}/connectors/${name}`, { get });
  return modules;
}

/** A schema module's name in logs, labels and SQL: `orders` for `src/orders.schema.ts`. */
export const nameOf = (schema: string): string => path.basename(schema).replace(/(?:\.schema)?\.\w+$/, "");

export function refuseMissingModule(file: string): void {
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) return;
  const message = `${file} does not exist. Check the path, or draft it: intake infer FILE -o ${file}`;
  throw new IntakeError("schema_not_loaded", message);
}

/** Loads a user's TypeScript or JavaScript module. It gets the command's own zod and Intake, so it works in an empty folder. */
export async function loadModule(file: string, more: Record<string, unknown> = {}): Promise<Record<string, unknown>> {
  refuseMissingModule(file);
  // Required, because importing it makes Node scan the whole bundle for its exports first.
  const { createJiti } = createRequire(import.meta.url)("jiti") as typeof import("jiti");
  const own = {
    zod,
    "zod/v4": zod,
    intake: { ...core, ...connectors },
    "@intake/core": core,
    "@intake/connectors": connectors,
  };
  const jiti = createJiti(import.meta.url, {
    virtualModules: withConnectors({ ...own, ...more }),
    interopDefault: false,
  });
  try {
    return await jiti.import(path.resolve(file));
  } catch (cause) {
    throw loadFault(file, cause);
  }
}

function isZodObject(value: unknown): value is zod.ZodType<object, object> {
  return !!(value as zod.ZodType | undefined)?._zod && !!fieldsOf(describeField("", value as zod.ZodType, "input"));
}

/** The export that was named, or else the module's default, its one Table, or its one zod object. */
export async function loadTable({ schema: file, export: name }: SchemaFlags): Promise<Table<RawRecord>> {
  const usable = Object.entries(await loadModule(file)).filter(([, value]) => isTable(value) || isZodObject(value));
  const tables = usable.filter(([, value]) => isTable(value));
  const preferred = tables.length > 0 ? tables : usable;
  const byDefault = preferred.filter(([key]) => key === "default");
  const candidates = name ? usable.filter(([key]) => key === name) : byDefault.length > 0 ? byDefault : preferred;
  const [only, ...others] = new Set(candidates.map(([, value]) => value));
  if (only && others.length === 0)
    return isTable(only) ? only : (core.defineTable(only as zod.ZodType<object, object>) as Table<RawRecord>);

  const names = (name ? usable : preferred).map(([key]) => key).join(", ");
  if (usable.length === 0) {
    throw new IntakeError(
      "schema_not_found",
      `${file} exports no Table and no z.object. Export one, as in: export const Row = z.object({ … });`,
    );
  }
  const fault = name
    ? `has no Table or z.object called "${name}"`
    : "has more than one export that could be the schema";
  throw new IntakeError("schema_not_found", `${file} ${fault}. Choose with --export NAME, from: ${names}.`);
}
