import { FAILURES_VERSION, type Failure, refuseNewer } from "@intake/core/loads";
import type { Database } from "./database.js";
import { isoTime, jsonOf, OwnTable } from "./own-table.js";
import { LOADS } from "./table-loads.js";

/** The table of failures that goes with a record of loads, in the same schema. */
export const failuresName = (loads: string): string => (loads === LOADS ? "intake_failures" : `${loads}_failures`);

const COLUMNS = "version, target, time, scope, file, code";

/** A table that holds failures. They are apart from the loads, so that no guard can take one for a load. */
export class FailuresTable extends OwnTable {
  constructor(database: Database, { schema, name }: { schema?: string; name: string }) {
    super(database, schema, failuresName(name));
  }

  /** Oldest first. */
  async read(): Promise<Failure[] | Error> {
    const rows = await this.entries<Record<keyof Failure, unknown>>(COLUMNS);
    if (rows instanceof Error) return this.database.dialect.loads.isMissing(rows) ? [] : rows;
    refuseNewer(rows as Failure[], `the table ${this.name}`, FAILURES_VERSION);
    return rows.map((row) => ({ ...(row as Failure), time: isoTime(row.time), scope: jsonOf(row.scope) }));
  }

  /** Gives the reason where it could not. */
  add({ version, target, time, scope = {}, file, code }: Failure): Promise<Error | undefined> {
    const { instant, object } = this.database.dialect.types;
    const definition = `version integer NOT NULL, target text NOT NULL, time ${instant} NOT NULL,
  scope ${object} NOT NULL, file text, code text NOT NULL`;
    return this.insert(definition, COLUMNS, [version, target, time, JSON.stringify(scope), file, code]);
  }
}
