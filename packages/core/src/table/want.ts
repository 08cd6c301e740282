import { Failure } from "../cell/decoding.js";
import { type Field, holdsDecimal } from "../cell/field.js";
import { withPins } from "../source/read-options.js";
import type { Layout, RawRecord, Want } from "../source/source.js";
import { type BoundColumn, bind, cellOf, wantedHeaders } from "./binding.js";
import { type CellSource, isBlank } from "./bound-column.js";
import { checkerFor, isAsyncError } from "./checker.js";
import { dottedHeaders } from "./dotted-headers.js";
import { headerScorer } from "./match-headers.js";
import type { Answers } from "./options.js";
import type { ColumnSpec, TableSpec } from "./spec.js";

/**
 * Whether some fields would take a record's cells. What only the whole file can settle counts in its favour, and so do
 * the other fields.
 */
function accepts(spec: TableSpec, columns: readonly BoundColumn[], cellIn: (column: BoundColumn) => unknown): boolean {
  const input: RawRecord = Object.create(null);
  const judged = new Set<PropertyKey>();
  for (const column of columns) {
    const value = column.decode(cellIn(column));
    if (value instanceof Failure && !value.open) return false;
    if (!(value instanceof Failure)) judged.add(column.field.key);
    if (value !== undefined) input[column.field.key] = value;
  }
  const checker = checkerFor(spec.schema);
  const isOpen = ({ path }: { path: PropertyKey[] }): boolean =>
    path.length > 0 ? !judged.has(path[0]) : judged.size < spec.columns.length;
  try {
    return checker.async || (checker.check(input).error?.issues ?? []).every(isOpen);
  } catch (thrown) {
    return isAsyncError(thrown) || judged.size < spec.columns.length;
  }
}

/** A field's headers, and the dotted ones of the fields inside it or inside its items. */
const allHeaders = (field: Field, names: readonly string[]): string[] => [
  ...names,
  ...dottedHeaders((field.kind === "array" && field.fields?.[0]) || field, names).flatMap(([child, dotted]) =>
    allHeaders(child, dotted),
  ),
];

/** A record that has only a heading. */
const under = ({ field }: BoundColumn, text: string) =>
  ({ carried: () => ({ [field.key]: text }) }) as unknown as CellSource;

/** What a Source needs to know of a Table. */
export function wantOf(spec: TableSpec, answers?: Answers): Omit<Want, "signal"> {
  const { columns, options } = spec;
  const { encoding, records, mergedNumbers, lists, ignoreLines } = options;
  const wanted = wantedHeaders(spec, answers).map(({ names, title }, i) => ({
    names: columns[i].options?.from ?? allHeaders(columns[i].field, names),
    title,
  }));
  const at = columns.flatMap((it) => (it.options?.at ? [{ header: it.names[0], at: it.options.at }] : []));
  const bindings = new WeakMap<Layout, BoundColumn[]>();
  const bound = (layout: Layout): BoundColumn[] => {
    if (!bindings.has(layout)) bindings.set(layout, bind(spec, layout.headers ?? [], layout, answers).columns);
    return bindings.get(layout) as BoundColumn[];
  };
  const isHeading = ({ options }: ColumnSpec): boolean => !!options?.heading;
  const headings = (columns.some(isHeading) ? bound({ source: "", format: "" }) : [])
    .filter(isHeading)
    .map((column) => ({
      key: column.field.key,
      takes: (text: string) => accepts(spec, [column], () => cellOf(under(column, text), 0, column)),
    }));
  return {
    ...withPins({}, options),
    ...{ encoding, records, mergedNumbers, lists, ignoreLines },
    scoreHeader: headerScorer(wanted),
    // A field whose column is not found is not asked, since a person may yet say which one it is.
    accepts(cells, layout, everyField) {
      const records = { layout, cell: (_: number, index: number) => cells[index], object: () => ({}) };
      // Nor is one whose cell may come from above.
      const mayCarry = (column: BoundColumn): boolean =>
        ((column.inputs ?? [column]) as BoundColumn[]).some((it) => it.options?.fillDown && isBlank(cells[it.index]));
      return accepts(
        spec,
        bound(layout).filter((it) => (everyField || it.index >= 0) && !mayCarry(it)),
        (column) => cellOf(records, 0, column),
      );
    },
    isText(index, layout) {
      const column = bound(layout).find((it) => it.index === index);
      // A function may make a number or a date of any text.
      return column?.field.kind === "string" || (column && !column.options?.cell ? false : undefined);
    },
    ...(headings.length > 0 && { headings }),
    ...(at.length > 0 && { at, format: "fixed" }),
    ...(options.expect?.totals && { totals: true }),
    ...([spec.rest, ...columns.map(({ field }) => field)].some((it) => it && holdsDecimal(it)) && {
      exactNumbers: true,
    }),
  };
}
