import { IntakeError, type SinkContext } from "@intake/core";
import type { History } from "@intake/core/loads";
import { messageOf } from "@intake/core/wording";
import type { DatabaseOptions } from "./database.js";
import { quoteName } from "./dialect.js";
import { holds } from "./holds.js";
import type { LoadsTable } from "./loads-table.js";
import { readLoads, recordOf, targetIn } from "./table-loads.js";
import type { Statement, Target } from "./target.js";

function fixFor({ schema, quoted }: LoadsTable): string {
  const grants = `Run GRANT SELECT, INSERT ON ${quoted} TO this user or, where it is missing, GRANT CREATE ON SCHEMA ${quoteName(schema ?? "")}. `;
  return `${schema === undefined ? "" : grants}\`loadsTable\` names another table for it, and \`history: false\` loads with no record.`;
}

/** Whether a table, and the scope in it, is seen to have no row. A view or a policy may hide some. */
async function emptiness(target: Target): Promise<Pick<History, "fresh" | "cleared">> {
  const { table, scope } = target;
  const isEmpty = async (from: Statement): Promise<boolean> => {
    const some = await target.tryQuery((bind) => `SELECT 1 FROM ${from(bind)} LIMIT 1`);
    return !(some instanceof Error) && some.length === 0;
  };
  let fresh = !table.partial;
  for (const holder of table.behind ?? [table.quoted]) fresh &&= await isEmpty(() => holder);
  const seesScope = scope.length > 0 && !table.partial && !table.behind;
  return { fresh, cleared: fresh || (seesScope && (await isEmpty((bind) => target.owned(bind, table.quoted)))) };
}

/** A table's record of loads, which is kept in the same transaction as its rows. Undefined where a load can do without. */
export async function openHistory(
  target: Target,
  { mode = "append", loadsTable }: DatabaseOptions,
  context: SinkContext,
): Promise<History | undefined> {
  const { database, table } = target;
  const record = recordOf(database, table, loadsTable);
  const without = (verb: string, cause: Error, harmless: boolean): undefined => {
    const fault = `The record of loads, ${record.quoted}, could not be ${verb} (${messageOf(cause)})`;
    if (!harmless || context.replays || target.scope.length > 0)
      throw new IntakeError(
        "no_history",
        `${fault}, and without it a row could be lost or come twice. ${fixFor(record)}`,
      );
    const message = `${fault}, so this load of ${table.quoted} is not on record, and expect.change cannot go by it. ${fixFor(record)}`;
    context.warn({ code: "no_history", message });
  };
  const earlier = await readLoads(database, table, record, mode === "new" && context.replays);
  if (earlier instanceof Error) return without("read", earlier, mode === "upsert");
  return {
    ...earlier,
    ...(await emptiness(target)),
    target: targetIn(record, table),
    partial: table.partial,
    holds: (samples) => holds(target, samples, !context.fields),
    async add(load) {
      const failure = await record.add({ ...load, table: table.id });
      if (failure) without("created or written", failure, mode === "upsert" || mode === "replace");
    },
  };
}
