// What a replacement and a sync must both see to, before they remove a row.
import { IntakeError } from "@intake/core";
import { forcing, optionsOf } from "@intake/core/loads";
import { counted, quoteList } from "@intake/core/wording";
import type { DatabaseTable } from "./database.js";
import type { Target } from "./target.js";

/** The order in which rows can be deleted from some tables. */
export function childrenFirst<Item>(items: readonly Item[], tableOf: (item: Item) => DatabaseTable): Item[] {
  const left = [...items];
  const isParent = (item: Item): boolean =>
    tableOf(item).children.some(({ id }) => left.some((other) => other !== item && tableOf(other).ids.includes(id)));
  return items.map(
    () =>
      left.splice(
        left.findIndex((item) => !isParent(item)),
        1,
      )[0],
  );
}

/** `set` says whose the new rows are, but unlike a scope does not keep a removal away from the others. */
export async function refuseOthersRows(target: Target, mode: string): Promise<void> {
  const { set, table, feed } = target;
  if (set.length === 0) return;
  const [other] = await target.query(
    (bind) => `SELECT 1 FROM ${target.owned(bind)} AND (${target.has(set, bind)}) IS NOT TRUE LIMIT 1`,
  );
  if (!other) return;
  const scope = optionsOf({ scope: feed.set });
  throw new IntakeError(
    "other_scope",
    `${table.quoted} was left as it was: it has rows with another ${quoteList(Object.keys(feed.set ?? {}))}, and this ${mode} would remove them. ` +
      `To keep to its own rows, give ${scope} in the place of \`set\`. To remove the others, add ${forcing("others")}.`,
  );
}

/** A bad export must not wipe out a good table. */
export function refuseShrinking({ table, scope }: Target, before: number, after: number): void {
  if (after * 4 >= before * 3) return;
  throw new IntakeError(
    "table_would_shrink",
    `${table.quoted} was left as it was, because ${scope.length > 0 ? "this scope" : "it"} would shrink by more than a quarter, ` +
      `from ${counted(before, "row")} to ${counted(after, "row")}. If the file is whole, add ${forcing("shrink")}.`,
  );
}
