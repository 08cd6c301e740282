import { type Changes, IntakeError, type SinkContext, type Writer } from "@intake/core";
import type { History, Load } from "@intake/core/loads";
import { messageOf, quote } from "@intake/core/wording";
import { withLines } from "@intake/core/writing";
import type { Database, DatabaseOptions, DatabaseTable } from "./database.js";
import { openHistory } from "./history.js";
import { Insertions } from "./insertions.js";
import { mapColumns } from "./map-columns.js";
import { Marks } from "./marks.js";
import { NewRows } from "./new-rows.js";
import { type Settled, settle } from "./options.js";
import { refuseOthersRows } from "./removal.js";
import { RowWriter } from "./row-writer.js";
import { creationSql, noUniqueIndex } from "./statements.js";
import { Sync } from "./sync.js";
import { readLoads, recordOf } from "./table-loads.js";
import { Target } from "./target.js";
import { Transaction } from "./transaction.js";
import { Upserts } from "./upserts.js";

/** One database, as a Sink reaches it. */
export interface Site {
  /** The name in messages. It holds no password. */
  name: string;
  /** The same for all Sinks that write this database. */
  identity: unknown;
  /** Begins a transaction that writes. */
  connect(context: SinkContext): Promise<Database>;
  /** Begins one that only reads. Undefined where there is no such database yet. */
  look(signal: AbortSignal): Promise<Database | undefined>;
  /**
   * Begins one that writes, is no part of a run or of the caller's work, and waits at most `patienceMs` for a lock.
   * Undefined where there is no such database yet, or the caller has a transaction open on the only connection.
   */
  connectApart(signal: AbortSignal, patienceMs: number): Promise<Database | undefined>;
}

async function takeTable(transaction: Transaction, options: DatabaseOptions, settled: Settled): Promise<DatabaseTable> {
  const { database, tables } = transaction;
  const { table: name, mode, columns } = options;
  const { fields, feed, key } = settled;
  const isKeyed = mode === "upsert" || (mode !== "new" && key.length > 0);
  const keys = isKeyed ? [[...Object.keys(feed.scope ?? {}), ...key]] : [];
  const table =
    (await database.find(name)) ??
    (await database.create(name, creationSql(database.dialect, name, fields, keys, columns)));
  if (tables.has(table.quoted))
    throw new IntakeError("path_conflict", `Two Sinks write the table ${table.quoted}. Use one Sink in both places.`);
  tables.add(table.quoted);
  return table;
}

/** The unique index by which an upsert finds its rows: the key, with those of the feed's fields that the table adds to it. */
function indexFor(target: Target, key: readonly number[]): readonly number[] {
  const { scope, set, table, columns } = target;
  const found = target.keysAmong([...key, ...scope, ...set]).find((index) => key.every((it) => index.includes(it)));
  const whole = [...scope, ...key];
  // A view may have other names for its table's columns.
  if (found || table.behind) return found ?? whole;
  throw noUniqueIndex(
    target.database.dialect,
    table.quoted,
    whole.map((it) => columns[it].name),
  );
}

/** What a mode adds to the writing of rows. */
async function openMode(
  target: Target,
  options: DatabaseOptions,
  settled: Settled,
  changes: Changes,
  context: SinkContext,
) {
  const { mode, missing, stamps = [] } = options;
  const key = target.indexes(settled.key);
  if (mode !== "upsert" && mode !== "sync") {
    const newRows = mode === "new" ? await NewRows.open(target, settled.key, changes, context) : undefined;
    return { newRows, rows: new RowWriter(target, new Insertions(target, key), changes, newRows?.send) };
  }
  const marks = mode === "sync" ? new Marks(target, missing) : undefined;
  const index = indexFor(target, key);
  const insertions = new Insertions(target, index, { absent: settled.absent });
  const { send } = new Upserts(target, changes, target.indexes(stamps), marks);
  const listed = index.filter((field) => !target.scope.includes(field));
  const sync = marks && !context.replays ? await Sync.open(target, listed, marks, context) : undefined;
  return { sync, rows: new RowWriter(target, insertions, changes, send) };
}

async function writerFor(
  transaction: Transaction,
  target: Target,
  options: DatabaseOptions,
  settled: Settled,
  context: SinkContext,
): Promise<Writer<object>> {
  const { database, table } = target;
  const { mode = "append" } = options;
  const adds = mode === "append" || mode === "replace";
  // What is looked up must stay true until it is acted on.
  if (context.recorded || !adds) await table.takeTurn();
  const changes: Changes = { inserted: 0, updated: 0, unchanged: 0, removed: 0 };
  const { rows, sync, newRows } = await openMode(target, options, settled, changes, context);
  if ((mode === "replace" || sync) && !context.lifted?.has("others")) await refuseOthersRows(target, mode);
  if (mode === "replace") transaction.replacement.add(target);
  if (sync) {
    transaction.syncs.push(sync);
    context.watchRejected?.(sync.watched, (keys) => transaction.inTurn(() => sync.spare(keys)));
  }
  const history = context.recorded ? await openHistory(target, options, context) : undefined;
  const add: History["add"] = async (load) => {
    const mayBeReplayed = load.rejected > 0 || load.replayOf;
    await history?.add({
      ...load,
      counted: mayBeReplayed ? await newRows?.countedOf(load.files.map(({ name }) => name)) : undefined,
    });
  };

  const writer: Writer<object> = {
    write(given, notes) {
      const staged = rows.stageRows(given, notes);
      return transaction.inTurn(sync?.listing(given, notes?.file, staged) ?? staged);
    },
    prepare: (outcome) =>
      transaction.inTurn(async () => {
        const removed = await transaction.removeLacking(outcome);
        changes.removed =
          mode === "replace" ? await transaction.replacement.check(target, outcome) : (removed.get(target) ?? 0);
        context.changed?.(changes);
        await database.verify();
        // No rollback moves a sequence back.
        for (const column of outcome.dryRun ? [] : await table.advanceSequences(target.places)) {
          const message = `The sequence of ${quote(column)} in ${table.quoted} may be behind the loaded values, and this user may not move it. Grant SELECT and UPDATE on it.`;
          context.warn({ code: "sequence_behind", message });
        }
      }),
    commit: () => transaction.commit(),
    abort: () => transaction.abandon(),
    async stored(key) {
      const [field] = target.indexes([key]);
      if (field === undefined) return undefined;
      const name = target.name(field);
      const found = await target.tryQuery<{ value: string }>(
        (bind) =>
          `SELECT DISTINCT CAST(${name} AS text) AS value FROM ${target.owned(bind, table.quoted)} AND ${name} IS NOT NULL`,
      );
      return found instanceof Error ? undefined : found.map(({ value }) => value);
    },
    history: history && {
      ...history,
      holds: (samples) => transaction.inTurn(() => history.holds(samples)),
      add: (load) => transaction.inTurn(() => add(load)),
    },
  };
  const format = adds && !options.schema ? target.loader.lines?.format : undefined;
  return withLines(
    writer,
    format && { format, write: (lines, notes) => transaction.inTurn(rows.stageLines(lines, notes)) },
  );
}

/** Opens a table for one run: finds or creates it, matches its columns, and loads it in the run's transaction. */
export async function openTable(
  site: Site,
  name: string,
  options: DatabaseOptions,
  context: SinkContext,
): Promise<Writer<object>> {
  const settled = settle(name, options, context);
  const transaction = await Transaction.join(context.signal, site.identity, () => site.connect(context));
  const { database } = transaction;
  try {
    const table = await takeTable(transaction, options, settled);
    const places = mapColumns(database.dialect, table, settled.fields, options.columns);
    const target = new Target(database, table, settled.fields, places, settled.feed);
    return await writerFor(transaction, target, options, settled, context);
  } catch (error) {
    await transaction.abandon();
    throw error;
  }
}

/** The record of a table's loads. A table that is not there has had none. */
export async function loadsOf(
  site: Site,
  name: string,
  options: DatabaseOptions,
  signal: AbortSignal,
): Promise<Load[]> {
  let database: Database | undefined;
  try {
    database = await site.look(signal);
    const table = await database?.find(options.table);
    if (!database || !table) return [];
    const earlier = await readLoads(database, table, recordOf(database, table, options.loadsTable));
    if (earlier instanceof Error) throw earlier;
    return earlier.loads.filter((it) => !earlier.doubtful.has(it));
  } catch (cause) {
    if (cause instanceof IntakeError) throw cause;
    throw new IntakeError("bad_history", `The loads of ${name} could not be read: ${messageOf(cause)}.`, { cause });
  } finally {
    await database?.abandon();
  }
}
