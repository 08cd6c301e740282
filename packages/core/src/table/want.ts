import { Failure } from "../cell/decoding.js";
import type { Layout, RawRecord, Want } from "../source/source.js";
import { bind, wantedHeaders } from "./binding.js";
import { checkerFor } from "./checker.js";
import { headerScorer } from "./match-headers.js";
import type { Answers } from "./options.js";
import type { TableSpec } from "./spec.js";

/** Whether the fields would take a record's cells. What only the whole file can settle counts in its favour. */
function accepts(spec: TableSpec, answers: Answers | undefined, cells: readonly string[], layout: Layout): boolean {
  const input: RawRecord = Object.create(null);
  const open = new Set<PropertyKey>();
  for (const { field, index, decode } of bind(spec, layout.headers ?? [], layout, answers).columns) {
    const value = decode(cells[index]);
    if (value instanceof Failure && !value.open) return false;
    if (value instanceof Failure) open.add(field.key);
    if (value !== undefined) input[field.key] = value;
  }
  const checker = checkerFor(spec.schema);
  try {
    return checker.async || (checker.check(input).error?.issues ?? []).every(({ path }) => open.has(path[0]));
  } catch {
    return false;
  }
}

/** What a Source needs to know of a Table. */
export function wantOf(spec: TableSpec, answers?: Answers): Omit<Want, "signal"> {
  const { encoding, footers, headerRows, section, sheet, records, member, expect } = spec.options;
  const at = spec.columns.flatMap(({ names, options }) => (options?.at ? [{ header: names[0], at: options.at }] : []));
  return {
    scoreHeader: headerScorer(wantedHeaders(spec, answers)),
    accepts: (cells, layout) => accepts(spec, answers, cells, layout),
    ...{ encoding, footers, headerRows, section, sheet, records, member },
    ...(at.length > 0 && { at, format: "fixed" }),
    ...(expect?.totals && { totals: true }),
  };
}
