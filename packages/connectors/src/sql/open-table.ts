import { type Field, IntakeError, type Outcome, type SinkContext, type Writer } from "@intake/core";
import { counted, quote, quoteList } from "@intake/core/wording";
import { EncodedRows, takingLines } from "@intake/core/writing";
import { type Plain, plainValue, takeEach, typedFields, valuesOf } from "../rows/values.js";
import type { Database, DatabaseOptions, DatabaseTable, Loader } from "./database.js";
import { mapColumns } from "./map-columns.js";
import { createTableSql, type SqlDialect } from "./statements.js";
import { Transaction } from "./transaction.js";

/** One database, as a Sink reaches it. */
export interface Site {
  dialect: SqlDialect;
  /** The name in messages. */
  name: string;
  /** The same for all Sinks that write this database. */
  identity: string;
  connect(): Promise<Database>;
}

function checkOptions({ mode = "append", columns = {} }: DatabaseOptions, keys: string[], key?: readonly string[]) {
  if (!["append", "upsert", "replace"].includes(mode))
    throw new IntakeError("invalid_option", `${quote(mode)} is not a mode. Use append, upsert or replace.`);
  const unknown = [...Object.keys(columns), ...(key ?? [])].find((name) => !keys.includes(name));
  if (unknown !== undefined)
    throw new IntakeError("invalid_option", `${quote(unknown)} is not one of the fields: ${quoteList(keys)}.`);
  if (mode === "upsert" && !key?.length) {
    const message =
      'An upsert needs a key. Give the Table a rule such as unique: ["orderId"], or the Sink a key option.';
    throw new IntakeError("no_key", message);
  }
}

async function emptyTable(table: DatabaseTable): Promise<void> {
  const dependants = await table.dependants();
  if (dependants.length === 0) return table.empty();
  throw new IntakeError(
    "replace_refused",
    `Replacing the rows of ${table.quoted} would delete or change rows of ${quoteList(dependants)}, through a foreign key. Use upsert.`,
  );
}

/** A bad export must not wipe out a good table. */
function checkReplacement({ quoted }: DatabaseTable, loaded: number, { report, budgeted }: Outcome): void {
  if (loaded === 0)
    throw new IntakeError("replace_refused", `There are no rows to put in ${quoted}, so it was left as it was.`);
  if (report.rejected === 0 || budgeted) return;
  throw new IntakeError(
    "replace_refused",
    `${quoted} was left as it was, because the new rows lack ${counted(report.rejected, "rejected record")}. To replace it all the same, set --max-invalid.`,
  );
}

/** Makes a batch ready for the driver. `from` has each ready row's index in the batch. */
function readyRows(rows: readonly object[], keys: readonly string[], { fits }: Loader) {
  const ready: Plain[][] = [];
  const from: number[] = [];
  const refusals = takeEach(rows, (row, index) => {
    const values = valuesOf(row, keys);
    for (let i = 0; i < values.length; i++) {
      const fit = fits[i];
      values[i] = fit && values[i] != null ? fit(values[i]) : plainValue(keys[i], values[i]);
    }
    ready.push(values as Plain[]);
    from.push(index);
  });
  return { ready, from, refusals };
}

async function takeTable(transaction: Transaction, name: string, creation: () => string): Promise<DatabaseTable> {
  const { database, tables } = transaction;
  let table = await database.find(name);
  if (!table) {
    await database.execute(creation());
    table = (await database.find(name)) as DatabaseTable;
  }
  if (tables.has(table.quoted))
    throw new IntakeError("path_conflict", `Two Sinks write the table ${table.quoted}. Use one Sink in both places.`);
  tables.add(table.quoted);
  return table;
}

/** Opens a table for one run: finds or creates it, matches its columns, and loads it in the run's transaction. */
export async function openTable(site: Site, options: DatabaseOptions, context: SinkContext): Promise<Writer<object>> {
  const { mode, columns, key = context.key } = options;
  const fields: Field[] = typedFields(site.name, context, options);
  const keys = fields.map((field) => field.key);
  checkOptions(options, keys, key);

  const transaction = await Transaction.join(context.signal, site.identity, site.connect);
  try {
    const creation = (): string => createTableSql(site.dialect, options.table, fields, key && [key], columns);
    const table = await takeTable(transaction, options.table, creation);
    const places = mapColumns(site.dialect, table, fields, columns);
    const upsertKey = mode === "upsert" ? key?.map((it) => table.columns[places[keys.indexOf(it)]].name) : undefined;
    const loader = table.loader({ fields, places, key: upsertKey }, context.warn);
    if (mode === "replace") await emptyTable(table);

    let loaded = 0;
    const lines = options.schema ? undefined : loader.lines;
    const writer: Writer<object> = {
      async write(rows) {
        if (lines && rows[0] instanceof EncodedRows) {
          const refused = await transaction.inTurn(
            lines.stage(Buffer.from(rows[0].bytes.buffer, rows[0].bytes.byteOffset, rows[0].bytes.length), rows.length),
          );
          loaded += rows.length - refused.length;
          return refused;
        }
        const { ready, from, refusals } = readyRows(rows, keys, loader);
        const refused = await transaction.inTurn(loader.stage(ready));
        loaded += ready.length - refused.length;
        return [...refusals, ...refused.map((refusal) => ({ ...refusal, row: from[refusal.row] }))];
      },
      prepare(outcome) {
        if (mode === "replace") checkReplacement(table, loaded, outcome);
        return transaction.inTurn(() => transaction.database.verify());
      },
      commit: () => transaction.commit(),
      abort: () => transaction.abandon(),
    };
    return takingLines(writer, lines?.format);
  } catch (error) {
    await transaction.abandon();
    throw error;
  }
}
