import { FAILURES_VERSION, type KeepsFailures } from "@intake/core/loads";
import { messageOf } from "@intake/core/wording";
import type { Database, DatabaseOptions } from "./database.js";
import { FailuresTable } from "./failures-table.js";
import type { Site } from "./open-table.js";
import { placeOfName, recordOf, targetIn } from "./table-loads.js";

/** Notes a failed run of a table, in a transaction of its own. */
export async function addFailure(
  site: Site,
  options: DatabaseOptions,
  ...[failure, patienceMs]: Parameters<KeepsFailures["addFailure"]>
): Promise<void> {
  const signal = AbortSignal.timeout(patienceMs);
  let database: Database | undefined;
  try {
    database = await site.connectApart(signal, patienceMs);
    if (!database) return;
    // The rollback may have taken the table with it, and its next load must be known for the same feed's.
    const table = await placeOfName(database, options.table);
    const record = recordOf(database, table, options.loadsTable);
    const failures = new FailuresTable(database, record);
    const refusal = await failures.add({ ...failure, version: FAILURES_VERSION, target: targetIn(record, table) });
    if (refusal) throw new Error(`${failures.quoted} could not be created or written (${messageOf(refusal)}).`);
    await database.commit();
  } catch (error) {
    await database?.abandon();
    throw signal.aborted ? new Error(`it was busy or silent for ${patienceMs / 1000} s.`) : error;
  }
}
