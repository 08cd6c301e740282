// What a draft needs where one module holds several Tables.
import { type FileProfile, fileName, type Profile, tableName } from "@intake/profiler";
import { Identifier } from "./layout.js";
import type { Review } from "./review.js";

/** The indexes of some Profiles, with each after those that it refers to, as far as no circle forbids it. */
export function parentsFirst(profiles: readonly Profile[]): number[] {
  const [seen, order] = [new Set<number>(), [] as number[]];
  const visit = (table: number): void => {
    if (seen.has(table)) return;
    seen.add(table);
    for (const { refersTo } of profiles[table].columns) if (refersTo) visit(refersTo.table);
    order.push(table);
  };
  for (const table of profiles.keys()) visit(table);
  return order;
}

/** A run finds a file's Table by its name. A number stays in the name only where it alone tells two Tables apart. */
export function tableNames(files: readonly FileProfile[]): string[] {
  const names = files.map(tableName);
  return names.map((name, i) => {
    const { source, member = source, sheet } = files[i];
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return isShared && sheet === undefined ? fileName(member).replace(/\..*$/s, "") : name;
  });
}

/** The sheets or the archive members that are this Table's, among those of the whole set. */
export function partPins({ files }: Profile): Record<string, unknown> {
  const [sheets, members] = (["sheet", "member"] as const).map((part) => [
    ...new Set(files.flatMap((file) => file[part] ?? [])),
  ]);
  const patterns = members.map((member) => member.replace(/[\\*?[\]{}()!,+@|]/g, "\\$&"));
  return {
    ...(sheets.length > 0 && { sheet: sheets.length === 1 ? sheets[0] : sheets }),
    ...(members.length > 0 && { member: members.length === 1 ? patterns[0] : `{${patterns.join(",")}}` }),
  };
}

/** References are only offered, since a Table that has them can no longer be run without its parents' files. */
export function referencesReview({ columns }: Profile, parents: ReadonlyMap<number, string>): Review[] {
  const links = columns.flatMap(({ key, refersTo }) => {
    const table = refersTo && parents.get(refersTo.table);
    return table ? [{ key, table, field: refersTo.key }] : [];
  });
  if (links.length === 0) return [];
  const found = links.map(({ key, table, field }) => `${key} holds the ${field} of ${table}`).join(", and ");
  const references = Object.fromEntries(
    links.map(({ key, table, field }) => [key, { table: new Identifier(table), field }]),
  );
  const label = "To reject a record that has no parent in the same run";
  return [{ text: `in the sample, ${found}.`, choices: [{ label, table: { references } }] }];
}
