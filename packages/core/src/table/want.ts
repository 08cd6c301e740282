import { Failure } from "../cell/decoding.js";
import { type Field, holdsDecimal } from "../cell/field.js";
import type { Layout, RawRecord, Want } from "../source/source.js";
import { type Binding, bind, cellOf, wantedHeaders } from "./binding.js";
import { checkerFor } from "./checker.js";
import { dottedHeaders } from "./dotted-headers.js";
import { headerScorer } from "./match-headers.js";
import type { Answers } from "./options.js";
import type { TableSpec } from "./spec.js";

/** Whether the fields would take a record's cells. What only the whole file can settle counts in its favour. */
function accepts(spec: TableSpec, { columns }: Binding, cells: readonly string[], layout: Layout): boolean {
  const records = { layout, cell: (_: number, index: number) => cells[index], object: () => ({}) };
  const input: RawRecord = Object.create(null);
  const open = new Set<PropertyKey>();
  for (const column of columns) {
    const value = column.decode(cellOf(records, 0, column));
    if (value instanceof Failure && !value.open) return false;
    if (value instanceof Failure) open.add(column.field.key);
    if (value !== undefined) input[column.field.key] = value;
  }
  const checker = checkerFor(spec.schema);
  try {
    return checker.async || (checker.check(input).error?.issues ?? []).every(({ path }) => open.has(path[0]));
  } catch {
    return false;
  }
}

/** A field's headers, and the dotted ones of the fields inside it. */
const allHeaders = (field: Field, names: readonly string[]): string[] => [
  ...names,
  ...dottedHeaders(field, names).flatMap(([child, dotted]) => allHeaders(child, dotted)),
];

/** What a Source needs to know of a Table. */
export function wantOf(spec: TableSpec, answers?: Answers): Omit<Want, "signal"> {
  const { columns, options } = spec;
  const { encoding, footers, headerRows, section, sheet, records, member, mergedNumbers, lists } = options;
  const wanted = wantedHeaders(spec, answers).map(({ names }, i) => ({ names: allHeaders(columns[i].field, names) }));
  const at = columns.flatMap((it) => (it.options?.at ? [{ header: it.names[0], at: it.options.at }] : []));
  const bindings = new WeakMap<Layout, Binding>();
  return {
    scoreHeader: headerScorer(wanted),
    accepts(cells, layout) {
      const binding = bindings.get(layout) ?? bind(spec, layout.headers ?? [], layout, answers);
      bindings.set(layout, binding);
      return accepts(spec, binding, cells, layout);
    },
    ...{ encoding, footers, headerRows, section, sheet, records, member, mergedNumbers, lists },
    ...(at.length > 0 && { at, format: "fixed" }),
    ...(options.expect?.totals && { totals: true }),
    ...(columns.some(({ field }) => holdsDecimal(field)) && { exactNumbers: true }),
  };
}
