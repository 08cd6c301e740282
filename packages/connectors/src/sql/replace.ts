import { IntakeError, type Outcome } from "@intake/core";
import { counted, messageOf, quoteList } from "@intake/core/wording";
import { childrenFirst, refuseShrinking } from "./removal.js";
import type { Target } from "./target.js";

const refusal = (message: string): IntakeError => new IntakeError("replace_refused", message);

/** The tables, or the scopes in them, that one run replaces in one database. */
export class Replacement {
  /** Each with the number of rows that it had. */
  private readonly targets = new Map<Target, number>();

  add(target: Target): void {
    const { quoted, irreplaceable } = target.table;
    if (irreplaceable) throw refusal(`${quoted} cannot be replaced: ${irreplaceable}`);
    this.targets.set(target, 0);
  }

  /** Call it once every Sink is open, since a child that is replaced too is no reason to refuse. */
  async empty(): Promise<void> {
    const all = [...this.targets.keys()];
    for (const target of all) {
      // Within one table, a row of another scope may be the child.
      const replaced = new Set(all.flatMap((it) => (it === target && it.scope.length > 0 ? [] : it.table.ids)));
      const { quoted, children } = target.table;
      const names = new Set(children.filter((it) => it.cascades && !replaced.has(it.id)).map(({ name }) => name));
      if (names.size === 0) continue;
      throw refusal(
        `Replacing the rows of ${quoted} would delete or change rows of ${quoteList([...names])}, through a foreign key. Use upsert, or replace those in the same run.`,
      );
    }
    for (const { table } of all) await table.lock();
    for (const target of all) this.targets.set(target, await target.count());
    for (const target of childrenFirst(all, ({ table }) => table)) await this.emptyOne(target);
  }

  private async emptyOne(target: Target): Promise<void> {
    const { quoted } = target.table;
    // Unlike TRUNCATE, this lets others read the old rows until the commit.
    const failure = await target.tryQuery((bind) => `DELETE FROM ${target.owned(bind)}`);
    if (failure instanceof Error) {
      const fix = /foreign key/i.test(failure.message)
        ? " Use upsert, or replace the other table in the same run."
        : "";
      throw refusal(`The old rows of ${quoted} could not be deleted: ${messageOf(failure)}.${fix}`);
    }
    const [survivor] = await target.query((bind) => `SELECT 1 FROM ${target.owned(bind)} LIMIT 1`);
    if (survivor) throw refusal(`${quoted} cannot be replaced: a trigger or rule keeps its old rows. Use upsert.`);
  }

  /** Throws unless the new rows may stand in for the old, and gives the number of those. */
  async check(target: Target, { report, budgeted, forced }: Outcome): Promise<number> {
    const { quoted } = target.table;
    const [before, after] = [this.targets.get(target) ?? 0, await target.count()];
    if (after === 0) throw refusal(`There are no rows to put in ${quoted}, so it was left as it was.`);
    if (report.rejected > 0 && !budgeted) {
      throw refusal(
        `${quoted} was left as it was, because the new rows lack ${counted(report.rejected, "rejected record")}. To replace it all the same, set \`maxInvalid\`.`,
      );
    }
    if (!forced) refuseShrinking(target, before, after);
    return before;
  }
}
