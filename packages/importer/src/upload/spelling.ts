import type { Answers, Layout, Records } from "@intake/core";
import { settleFor, type TableSpec } from "@intake/core/binding";

/**
 * Where a Table makes cells or cuts them into lists, a column's spelling shows only in what is made, and so only once
 * the columns are matched. The page and the server both read through this, before any edit.
 */
export function spellingSettler(spec: TableSpec, { headers }: Answers): (records: Records) => Records {
  const remakes = spec.columns.some(({ options }) => options?.cell ?? options?.from ?? options?.separator);
  const layouts = new Map<Layout, Layout>();
  return (records) => {
    if (!remakes) return records;
    const given = records.layout;
    const layout =
      layouts.get(given) ?? settleFor(spec, { ...records, layout: { ...given, spellings: undefined } }, { headers });
    layouts.set(given, layout);
    return { ...records, layout };
  };
}
