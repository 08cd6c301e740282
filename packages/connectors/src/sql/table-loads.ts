import type { History, Load } from "@intake/core/loads";
import type { Database, DatabaseTable, Relation } from "./database.js";
import { LoadsTable, type Noted } from "./loads-table.js";

export const LOADS = "intake_loads";

type Named = Pick<Relation, "schema" | "name">;

/** Where the table of some name is, or would be created. */
export async function placeOfName(database: Database, table: string): Promise<Named> {
  const [name, schema] = database.dialect.splitTable(table).reverse();
  return (await database.find(table)) ?? { name, schema: schema ?? (await usualSchemaOf(database)) };
}

export async function usualSchemaOf(database: Database): Promise<string | undefined> {
  const { usualSchema } = database.dialect;
  return usualSchema && ((await database.query<{ name: string | null }>(usualSchema))[0].name ?? undefined);
}

/** What a record calls a table. */
export const targetIn = (record: LoadsTable, { schema, name }: Named): string =>
  record.schema === schema ? name : `${schema}.${name}`;

/** Where a table's loads are noted: beside it, unless `loadsTable` names another place. */
export function recordOf(database: Database, table: Named, loadsTable = LOADS): LoadsTable {
  const [name, schema = table.schema] = database.dialect.splitTable(loadsTable).reverse();
  return new LoadsTable(database, schema, name);
}

const isCalled = ({ schema, name }: Relation, target: string): boolean =>
  target === name || target === `${schema}.${name}`;

/**
 * Whose loads those under a name were. An id outlasts a new name, but not a dump or a VACUUM, after which another table
 * may even have it. So where the name and the id disagree, only the rows can tell.
 */
function judge({ target, id }: Noted, kin: readonly Relation[], all: readonly Relation[], noted: readonly Noted[]) {
  const named = kin.find((it) => isCalled(it, target));
  const isGone = !all.some((it) => isCalled(it, target));
  if (named) {
    const wasAnother = noted.some((it) => it.id === named.id && !isCalled(named, it.target));
    return id !== null && id !== named.id && (wasAnother || all.some((it) => it.id === id)) ? "doubtful" : "own";
  }
  if (kin.some((it) => it.id === id)) return isGone ? "own" : "doubtful";
  return isGone && !all.some((it) => it.id === id) ? "stray" : undefined;
}

/**
 * The earlier loads of a table, under every name that it has had, and through the views and partitions that share its
 * rows. Those may have been noted in their own schemas. It is an error only if `record` itself cannot be read.
 */
export async function readLoads(
  database: Database,
  table: DatabaseTable,
  record: LoadsTable,
  counted = false,
): Promise<Pick<History, "loads" | "doubtful" | "strays"> | Error> {
  const [kin, all] = [await table.kin(), await database.relations()];
  const records = new Map([record, ...kin.map((it) => recordOf(database, it))].map((it) => [it.quoted, it]));
  const [loads, strays, doubtful]: [Load[], Load[], Set<Load>] = [[], [], new Set()];
  let several = false;
  for (const one of records.values()) {
    const noted = await one.targets();
    const verdicts = new Map(noted instanceof Error ? [] : noted.map((it) => [it, judge(it, kin, all, noted)]));
    const targets = [...verdicts].flatMap(([{ target }, verdict]) => (verdict ? target : []));
    const read = noted instanceof Error ? noted : await one.read(targets, counted);
    if (read instanceof Error && one.quoted === record.quoted) return read;
    if (read instanceof Error) continue;
    several ||= loads.length > 0 && read.length > 0;
    const byName = new Map([...verdicts].map(([{ target, id }, verdict]) => [`${id} ${target}`, verdict]));
    for (const load of read) {
      const verdict = byName.get(`${load.table ?? null} ${load.target}`);
      if (verdict) (verdict === "stray" ? strays : loads).push(load);
      if (verdict === "doubtful") doubtful.add(load);
    }
  }
  // Within one record the order is that of the commits, which no clock can upset.
  if (several) loads.sort((a, b) => a.time.localeCompare(b.time));
  return { loads, doubtful, strays };
}
