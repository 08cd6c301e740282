import { type Load, refuseNewer } from "@intake/core/loads";
import type { Database } from "./database.js";
import type { Dialect } from "./dialect.js";

function creation({ types, loads: { id } }: Dialect, name: string): string {
  const { instant: time, object: json, boolean: flag, integer: count } = types;
  return `CREATE TABLE IF NOT EXISTS ${name} (
  id ${id} PRIMARY KEY, version integer NOT NULL, target text NOT NULL, time ${time} NOT NULL,
  mode text NOT NULL, files ${json} NOT NULL, variant text, fresh ${flag} NOT NULL, forced ${flag} NOT NULL,
  replay_of ${time}, read ${count} NOT NULL, accepted ${count} NOT NULL, rejected ${count} NOT NULL,
  written ${count} NOT NULL
)`;
}

const COLUMNS =
  "version, target, time, mode, files, variant, fresh, forced, replay_of, read, accepted, rejected, written";

type Stored = Record<keyof Load | "replay_of", unknown>;

const isoTime = (time: unknown): string => new Date(time as string).toISOString();

function loadOf(stored: Stored): Load {
  const { replay_of: replayOf } = stored;
  const files = typeof stored.files === "string" ? JSON.parse(stored.files) : stored.files;
  return {
    ...files[0]?.load,
    ...(stored as Load),
    time: isoTime(stored.time),
    files,
    fresh: !!stored.fresh,
    forced: !!stored.forced,
    replayOf: replayOf ? isoTime(replayOf) : null,
    read: Number(stored.read),
    accepted: Number(stored.accepted),
    rejected: Number(stored.rejected),
    written: Number(stored.written),
  };
}

/** A name under which loads were noted, with what the database knew that table by. */
export interface Noted {
  target: string;
  id: string | null;
}

/**
 * A table that holds a record of loads. What has no column lies in the first of `files`, under `load`: a role that
 * only loads may not alter the table, and a new column would lock out every other load until this one ends.
 */
export class LoadsTable {
  readonly quoted: string;

  constructor(
    private readonly database: Database,
    readonly schema: string | undefined,
    readonly name: string,
  ) {
    this.quoted = (schema === undefined ? [name] : [schema, name]).map(database.dialect.quote).join(".");
  }

  async targets(): Promise<Noted[] | Error> {
    const sql = `SELECT DISTINCT target, files -> 0 -> 'load' ->> 'table' AS id FROM ${this.quoted}`;
    const rows = await this.database.tryQuery<Noted>(sql);
    return rows instanceof Error && this.database.dialect.loads.isMissing(rows) ? [] : rows;
  }

  /** The entries of some targets, oldest first. Only a replay needs the rows that a load of new ones has `counted`. */
  async read(targets: readonly string[], counted: boolean): Promise<Load[] | Error> {
    if (targets.length === 0) return [];
    const { leanFiles, listed, entry } = this.database.dialect.loads;
    const columns = COLUMNS.replace("files", `${counted ? "files" : leanFiles} AS files`);
    const entries = `SELECT id, ${columns} FROM ${this.quoted} WHERE target IN (${listed})`;
    const sql = `SELECT ${entry} FROM (${entries}) AS load ORDER BY id`;
    const rows = await this.database.tryQuery<Stored & { entry?: Stored }>(sql, [JSON.stringify(targets)]);
    if (rows instanceof Error) return rows;
    const stored = rows.map((row) => row.entry ?? row);
    refuseNewer(stored as Load[], `the table ${this.name}`);
    return stored.map(loadOf);
  }

  /** Gives the reason where it could not. */
  async add(load: Load): Promise<Error | undefined> {
    const { database, schema, quoted } = this;
    const { version, target, time, mode, files, variant, fresh, forced, replayOf, ...rest } = load;
    const { read, accepted, rejected, written, ...more } = rest;
    const all = JSON.stringify(files.map((file, i) => (i === 0 ? { ...file, load: more } : file)));
    const values = [version, target, time, mode, all, variant, Number(fresh), Number(forced), replayOf];
    values.push(read, accepted, rejected, written);
    const insert = async (): Promise<Error | undefined> => {
      const sql = `INSERT INTO ${quoted} (${COLUMNS}) VALUES (${values.map((_, i) => `$${i + 1}`)})`;
      const result = await database.tryQuery(sql, values);
      return result instanceof Error ? result : undefined;
    };
    const first = await insert();
    if (!first || !database.dialect.loads.isMissing(first)) return first;
    if (schema !== undefined) await database.tryQuery(`CREATE SCHEMA IF NOT EXISTS ${database.dialect.quote(schema)}`);
    // A load of another table may be creating it too, so the second try has the last word.
    const created = await database.tryQuery(creation(database.dialect, quoted));
    const second = await insert();
    return second && created instanceof Error ? created : second;
  }
}
