import type { ColumnProfile, Issue, Profile } from "@intake/profiler";

/** A column or a nested key, as the page lists it. */
export interface Entry {
  /** The id of its card. */
  id: string;
  /** Its header and the path into it, as an Issue names it. */
  path: string;
  column: ColumnProfile;
  nested: boolean;
  issues: Issue[];
}

type EntryPath = Pick<Entry, "path" | "column" | "nested">;

function placesIn(column: ColumnProfile, path: string, nested: boolean): EntryPath[] {
  const inside = (column.variants ?? [column]).flatMap(({ type, columns = [], items }) => [
    ...columns.flatMap((child) => placesIn(child, `${path}.${child.header}`, true)),
    ...(items ? placesIn(items, type === "array" ? `${path}[]` : `${path}.*`, true) : []),
  ]);
  return [{ path, column, nested }, ...inside];
}

/** Every column, each followed by what is nested in it, with the issues about it. */
export function entriesOf({ columns, issues }: Profile): Entry[] {
  const entries = columns
    .flatMap((column) => placesIn(column, column.header, false))
    .map((place, i): Entry => ({ ...place, id: `column-${i + 1}`, issues: [] }));
  const byPath = new Map<string | undefined, Entry>(entries.map((entry) => [entry.path, entry]));
  for (const issue of issues) byPath.get(issue.column)?.issues.push(issue);
  return entries;
}

/** Whether a person should look at it. */
export const needsALook = ({ issues, column }: Entry): boolean => issues.length > 0 || column.outlierCount > 0;

/** At most `most` entries, in their order. Those that need a look are the last to be left out. */
export function firstEntries(entries: readonly Entry[], most: number): Entry[] {
  const chosen = new Set([...entries.filter(needsALook), ...entries.filter((it) => !needsALook(it))].slice(0, most));
  return entries.filter((entry) => chosen.has(entry));
}
