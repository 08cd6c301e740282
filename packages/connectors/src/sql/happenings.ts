import { IntakeError } from "@intake/core";
import type { Failure, Happenings, Load } from "@intake/core/loads";
import { messageOf } from "@intake/core/wording";
import type { Database, DatabaseOptions } from "./database.js";
import { FailuresTable, failuresName } from "./failures-table.js";
import { LoadsTable } from "./loads-table.js";
import { LOADS, placeOfName, usualSchemaOf } from "./table-loads.js";

function orRefuse<Value>(value: Value | Error, { quoted }: { quoted: string }): Value {
  if (!(value instanceof Error)) return value;
  const fix = `Run GRANT SELECT ON ${quoted} TO this user, or name the record to read with \`loadsTable\`.`;
  throw new IntakeError("bad_history", `${quoted} could not be read: ${messageOf(value)}. ${fix}`, { cause: value });
}

/**
 * Every load and failure that a database has on record, in any schema unless `loadsTable` names one. Each target is
 * named with its schema, unless that is the usual one, and `target` is `table` in that spelling. It only reads.
 */
export async function happeningsIn(
  database: Database,
  { loadsTable = LOADS, table }: Partial<DatabaseOptions>,
): Promise<Happenings & { target?: string }> {
  const [name, only] = database.dialect.splitTable(loadsTable).reverse();
  const relations = await database.relations();
  const usual = await usualSchemaOf(database);
  const nameOf = (schema: string | undefined, table: string): string =>
    schema === usual ? table : `${schema}.${table}`;
  // SQLite takes a name in either case for the same.
  const ours = [name, failuresName(name)].map((it) => it.toLowerCase());
  const records = relations.filter((it) => ours.includes(it.name.toLowerCase()) && (only ?? it.schema) === it.schema);
  let [loads, failures]: [Load[], Failure[]] = [[], []];
  for (const schema of new Set(records.map((it) => it.schema))) {
    const record = new LoadsTable(database, schema, name);
    const beside = new FailuresTable(database, record);
    const named = <Entry extends { target: string }>(entry: Entry): Entry => {
      const [table, own = schema] = database.dialect.splitTable(entry.target).reverse();
      return { ...entry, target: nameOf(own, table) };
    };
    const targets = orRefuse(await record.targets(), record).map(({ target }) => target);
    loads = loads.concat(orRefuse(await record.read(targets, false), record).map(named));
    failures = failures.concat(orRefuse(await beside.read(), beside).map(named));
  }
  const there = new Set(relations.map((it) => nameOf(it.schema, it.name)));
  const gone = new Set(loads.map(({ target }) => target).filter((it) => !there.has(it)));
  const asked = table === undefined ? undefined : await placeOfName(database, table);
  return { loads, failures, gone, target: asked && nameOf(asked.schema, asked.name) };
}
