import { type Field, IntakeError, type SinkContext, type Writer } from "@intake/core";
import type { Load } from "@intake/core/loads";
import { messageOf, quote, quoteList } from "@intake/core/wording";
import { withLines } from "@intake/core/writing";
import { typedFields } from "../rows/values.js";
import type { Database, DatabaseOptions, DatabaseTable } from "./database.js";
import { openHistory, readLoads } from "./history.js";
import { mapColumns } from "./map-columns.js";
import { RowWriter } from "./row-writer.js";
import { createTableSql, quoteName } from "./statements.js";
import { Transaction } from "./transaction.js";

/** One database, as a Sink reaches it. */
export interface Site {
  /** The name in messages. It holds no password. */
  name: string;
  /** The same for all Sinks that write this database. */
  identity: string;
  /** Begins a transaction that writes. */
  connect(context: SinkContext): Promise<Database>;
  /** Begins one that only reads. Undefined where there is no such database yet. */
  look(signal: AbortSignal): Promise<Database | undefined>;
}

function checkOptions({ mode = "append", columns = {} }: DatabaseOptions, fields: Field[], key?: readonly string[]) {
  const keys = fields.map((field) => field.key);
  if (!["append", "upsert", "replace"].includes(mode))
    throw new IntakeError("invalid_option", `${quote(mode)} is not a mode. Use append, upsert or replace.`);
  const unknown = [...Object.keys(columns), ...(key ?? [])].find((name) => !keys.includes(name));
  if (unknown !== undefined)
    throw new IntakeError("invalid_option", `${quote(unknown)} is not one of the fields: ${quoteList(keys)}.`);
  if (mode === "upsert" && !key?.length) {
    const message =
      'An upsert needs a key. Give the Table a rule such as unique: ["orderId"], or name the fields with --key (key).';
    throw new IntakeError("no_key", message);
  }
}

async function takeTable(transaction: Transaction, name: string, creation: () => string): Promise<DatabaseTable> {
  const { database, tables } = transaction;
  const table = (await database.find(name)) ?? (await database.create(name, creation()));
  if (tables.has(table.quoted))
    throw new IntakeError("path_conflict", `Two Sinks write the table ${table.quoted}. Use one Sink in both places.`);
  tables.add(table.quoted);
  return table;
}

/** Opens a table for one run: finds or creates it, matches its columns, and loads it in the run's transaction. */
export async function openTable(
  site: Site,
  name: string,
  options: DatabaseOptions,
  context: SinkContext,
): Promise<Writer<object>> {
  const { mode, columns, key = context.key } = options;
  const fields = typedFields(name, context, options);
  checkOptions(options, fields, key);

  const transaction = await Transaction.join(context.signal, site.identity, () => site.connect(context));
  const { database, replacement } = transaction;
  try {
    const creation = (): string => createTableSql(database.dialect, options.table, fields, key && [key], columns);
    const table = await takeTable(transaction, options.table, creation);
    const places = mapColumns(database.dialect, table, fields, columns);
    const rows = new RowWriter(table, fields, places, key ?? [], mode === "upsert");
    if (mode === "replace") replacement.add(table);
    const history = context.recorded ? await openHistory(database, table, mode === "replace", context.warn) : undefined;

    const writer: Writer<object> = {
      write: (given, notes) => transaction.inTurn(rows.stageRows(given, notes)),
      prepare: (outcome) =>
        transaction.inTurn(async () => {
          if (mode === "replace") await replacement.check(table, outcome);
          await database.verify();
          for (const column of await table.advanceSequences(places)) {
            const message = `The sequence of ${quote(column)} in ${table.quoted} may be behind the loaded values, and this user may not move it. Grant SELECT and UPDATE on it.`;
            context.warn({ code: "sequence_behind", message });
          }
        }),
      commit: () => transaction.commit(),
      abort: () => transaction.abandon(),
      async stored(field) {
        const column = table.columns[places[fields.findIndex(({ key }) => key === field)]];
        if (!column) return undefined;
        const name = quoteName(column.name);
        const sql = `SELECT DISTINCT CAST(${name} AS text) AS value FROM ${table.quoted} WHERE ${name} IS NOT NULL`;
        const found = await database.tryQuery<{ value: string }>(sql);
        return found instanceof Error ? undefined : found.map(({ value }) => value);
      },
      history: history && { ...history, add: (load) => transaction.inTurn(() => history.add(load)) },
    };
    const format = options.schema || mode === "upsert" ? undefined : rows.loader.lines?.format;
    return withLines(
      writer,
      format && { format, write: (lines, notes) => transaction.inTurn(rows.stageLines(lines, notes)) },
    );
  } catch (error) {
    await transaction.abandon();
    throw error;
  }
}

/** The record of a table's loads. A table that is not there has had none. */
export async function loadsOf(site: Site, name: string, tableName: string, signal: AbortSignal): Promise<Load[]> {
  let database: Database | undefined;
  try {
    database = await site.look(signal);
    const table = await database?.find(tableName);
    const loads = database && table ? await readLoads(database, table) : [];
    if (loads instanceof Error) throw loads;
    return loads;
  } catch (cause) {
    if (cause instanceof IntakeError) throw cause;
    throw new IntakeError("bad_history", `The loads of ${name} could not be read: ${messageOf(cause)}.`, { cause });
  } finally {
    await database?.abandon();
  }
}
