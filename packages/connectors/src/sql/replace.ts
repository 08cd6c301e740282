import { IntakeError, type Outcome } from "@intake/core";
import { counted, messageOf, quoteList } from "@intake/core/wording";
import type { Database, DatabaseTable } from "./database.js";

const refusal = (message: string): IntakeError => new IntakeError("replace_refused", message);

async function countRows(database: Database, { own }: DatabaseTable): Promise<number> {
  const [{ count }] = await database.query<{ count: unknown }>(`SELECT count(*) AS count FROM ${own}`);
  return Number(count);
}

/** The tables that one run replaces in one database. */
export class Replacement {
  /** Each with the number of rows that it had. */
  private readonly tables = new Map<DatabaseTable, number>();

  constructor(private readonly database: Database) {}

  add(table: DatabaseTable): void {
    if (table.irreplaceable) throw refusal(`${table.quoted} cannot be replaced: ${table.irreplaceable}`);
    this.tables.set(table, 0);
  }

  /** Children go first. Call it once every Sink is open, since a child that is replaced too is no reason to refuse. */
  async empty(): Promise<void> {
    const left = [...this.tables.keys()];
    const replaced = new Set(left.flatMap(({ ids }) => ids));
    for (const { quoted, children } of left) {
      const names = new Set(children.filter((it) => it.cascades && !replaced.has(it.id)).map(({ name }) => name));
      if (names.size === 0) continue;
      throw refusal(
        `Replacing the rows of ${quoted} would delete or change rows of ${quoteList([...names])}, through a foreign key. Use upsert, or replace those in the same run.`,
      );
    }
    for (const table of left) await table.lock();
    for (const table of left) this.tables.set(table, await countRows(this.database, table));
    const isParent = (table: DatabaseTable): boolean =>
      table.children.some(({ id }) => left.some((other) => other !== table && other.ids.includes(id)));
    while (left.length > 0) {
      const leaf = left.findIndex((table) => !isParent(table));
      await this.emptyOne(left.splice(leaf, 1)[0]);
    }
  }

  private async emptyOne(table: DatabaseTable): Promise<void> {
    // Unlike TRUNCATE, this lets others read the old rows until the commit.
    const failure = await this.database.tryQuery(`DELETE FROM ${table.own}`);
    if (failure instanceof Error) {
      const fix = /foreign key/i.test(failure.message)
        ? " Use upsert, or replace the other table in the same run."
        : "";
      throw refusal(`The old rows of ${table.quoted} could not be deleted: ${messageOf(failure)}.${fix}`);
    }
    const [survivor] = await this.database.query(`SELECT 1 FROM ${table.own} LIMIT 1`);
    if (survivor)
      throw refusal(`${table.quoted} cannot be replaced: a trigger or rule keeps its old rows. Use upsert.`);
  }

  /** A bad export must not wipe out a good table. */
  async check(table: DatabaseTable, { report, budgeted, forced }: Outcome): Promise<void> {
    const { quoted } = table;
    const [before, after] = [this.tables.get(table) ?? 0, await countRows(this.database, table)];
    if (after === 0) throw refusal(`There are no rows to put in ${quoted}, so it was left as it was.`);
    if (report.rejected > 0 && !budgeted) {
      throw refusal(
        `${quoted} was left as it was, because the new rows lack ${counted(report.rejected, "rejected record")}. To replace it all the same, set --max-invalid.`,
      );
    }
    if (forced || after * 4 >= before * 3) return;
    throw new IntakeError(
      "table_would_shrink",
      `${quoted} was left as it was, because it would shrink by more than a quarter, from ${counted(before, "row")} to ${counted(after, "row")}. If the file is whole, add --force (force: true).`,
    );
  }
}
