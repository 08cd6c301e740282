import type { Layout, Records } from "@intake/core";
import { looseHeader, type TableSpec } from "@intake/core/binding";
import { cellUnder, textOf } from "./cells.js";
import { invalidUpload, type MadeColumn, type SplitPoint } from "./choices.js";

/** A cell in two parts, and the number of places at which it could be split. With none, all of it is the first part. */
export function splitCell(cell: unknown, at: SplitPoint): [first: string, second: string, places: number] {
  const text = textOf(cell).trim();
  const places = [...text.matchAll(at === "comma" ? /,/g : /\s+/g)];
  const cut = places.at(at === "lastSpace" ? -1 : 0)?.index;
  return cut === undefined ? [text, "", 0] : [text.slice(0, cut).trim(), text.slice(cut + 1).trim(), places.length];
}

/**
 * Gives batches the columns that a customer made. The page and the server both read through this. A first part stands
 * in the place of the column that was split, and the others follow the file's own, which so keep their places.
 */
export function columnMaker(
  { columns, options }: TableSpec,
  made: readonly MadeColumn[],
): (records: Records) => Records {
  if (made.length > columns.length) throw invalidUpload("it makes more columns than there are fields.");
  const forbidden = new Set(options.forbidden?.map(looseHeader));
  // A column that the Table forbids stays in sight, or a split would get its cells past that rule.
  const firsts = made.flatMap((it) =>
    "from" in it && it.part === 0 && !forbidden.has(looseHeader(it.from)) ? [it] : [],
  );
  const renamed = new Map(firsts.map(({ from, header }) => [from, header]));
  const byHeader = new Map(made.map((it) => [it.header, it]));
  const headersAfter = (own: readonly string[]): string[] => {
    if (own.some((header) => byHeader.has(header)))
      throw invalidUpload("a column that it makes is in the file already.");
    return [...new Set([...own.map((header) => renamed.get(header) ?? header), ...byHeader.keys()])];
  };
  const layouts = new Map<Layout, Layout>();

  return (records) => {
    if (made.length === 0) return records;
    const { headers: own, typed } = records.layout;
    const layout = layouts.get(records.layout) ?? { ...records.layout, headers: own && headersAfter(own) };
    layouts.set(records.layout, layout);
    const madeCell = (record: number, column: MadeColumn): string | null => {
      if ("text" in column) return column.text;
      const text = splitCell(cellUnder(records, record, column.from), column.at)[column.part];
      return typed && text === "" ? null : text;
    };
    const object = (record: number) => {
      const kept = Object.entries(records.object(record)).filter(([header]) => !renamed.has(header));
      return Object.fromEntries([...kept, ...made.map((it) => [it.header, madeCell(record, it)])]);
    };
    return {
      ...records,
      layout,
      // The fast lane reads a cell from the file's bytes, and an address names one of the file's own columns.
      spans: undefined,
      address: undefined,
      cell(record, place) {
        const column = byHeader.get(layout.headers?.[place] as string);
        return column ? madeCell(record, column) : records.cell(record, place);
      },
      object,
      origin(record) {
        const origin = records.origin(record);
        return origin.record ? { ...origin, record: object(record) } : origin;
      },
    };
  };
}
