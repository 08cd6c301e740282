import { type Load, refuseNewer } from "@intake/core/loads";
import type { Dialect } from "./dialect.js";
import { isoTime, jsonOf, OwnTable } from "./own-table.js";

function definition({ types: { instant: time, object: json, boolean: flag, integer: count } }: Dialect): string {
  return `version integer NOT NULL, target text NOT NULL, time ${time} NOT NULL,
  mode text NOT NULL, files ${json} NOT NULL, variant text, fresh ${flag} NOT NULL, forced ${flag} NOT NULL,
  replay_of ${time}, read ${count} NOT NULL, accepted ${count} NOT NULL, rejected ${count} NOT NULL,
  written ${count} NOT NULL`;
}

const COLUMNS =
  "version, target, time, mode, files, variant, fresh, forced, replay_of, read, accepted, rejected, written";

type Stored = Record<keyof Load | "replay_of", unknown>;

function loadOf(stored: Stored): Load {
  const { replay_of: replayOf } = stored;
  const files = jsonOf(stored.files);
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
export class LoadsTable extends OwnTable {
  async targets(): Promise<Noted[] | Error> {
    const sql = `SELECT DISTINCT target, files -> 0 -> 'load' ->> 'table' AS id FROM ${this.quoted}`;
    const rows = await this.database.tryQuery<Noted>(sql);
    return rows instanceof Error && this.database.dialect.loads.isMissing(rows) ? [] : rows;
  }

  /** The entries of some targets, oldest first. Only a replay needs the rows that a load of new ones has `counted`. */
  async read(targets: readonly string[], counted: boolean): Promise<Load[] | Error> {
    if (targets.length === 0) return [];
    const { leanFiles, listed } = this.database.dialect.loads;
    const columns = COLUMNS.replace("files", `${counted ? "files" : leanFiles} AS files`);
    const stored = await this.entries<Stored>(columns, `WHERE target IN (${listed})`, [JSON.stringify(targets)]);
    if (stored instanceof Error) return stored;
    refuseNewer(stored as Load[], `the table ${this.name}`);
    return stored.map(loadOf);
  }

  /** Gives the reason where it could not. */
  add(load: Load): Promise<Error | undefined> {
    const { version, target, time, mode, files, variant, fresh, forced, replayOf, ...rest } = load;
    const { read, accepted, rejected, written, ...more } = rest;
    const all = JSON.stringify(files.map((file, i) => (i === 0 ? { ...file, load: more } : file)));
    const values = [version, target, time, mode, all, variant, Number(fresh), Number(forced), replayOf];
    values.push(read, accepted, rejected, written);
    return this.insert(definition(this.database.dialect), COLUMNS, values);
  }
}
