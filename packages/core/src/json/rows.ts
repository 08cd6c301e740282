// Records that are lists, whose cells are named by the first of them or by their places.
import { kindOfCell } from "../cell/kind.js";
import { isPlainObject } from "../cell/parse-json.js";
import { placeName, uniqueHeaders } from "../detect/header/names.js";
import { IntakeError } from "../rejection/error.js";
import { mergeFindings } from "../source/findings.js";
import { type Limits, tooManyColumns } from "../source/limits.js";
import type { Layout, Want } from "../source/source.js";
import { valueAt } from "./members.js";
import type { Extent, ListLayout } from "./records.js";
import { OPEN_ARRAY } from "./splitter.js";

const SAMPLED_ROWS = 200;

const isName = (cell: unknown): boolean =>
  typeof cell === "string" && !["number", "date", "address"].includes(kindOfCell(cell));

/** Whether a list reads as a header: it has only text, and most of that is no value. */
export const areNames = (cells: readonly unknown[]): boolean =>
  cells.every((cell) => typeof cell === "string") && 2 * cells.filter(isName).length > cells.length;

/** Whether the first list is a header, and whether the lists themselves bear that out. */
function findHeader([first, ...rest]: unknown[][], { headerRows, scoreHeader }: Want): { has: boolean; sure: boolean } {
  if (headerRows !== undefined) return { has: headerRows > 0, sure: true };
  const score = scoreHeader?.(first.map(String)) ?? 0;
  if (2 * score > first.length) return { has: true, sure: true };
  const showsType = (cell: unknown, i: number): boolean =>
    isName(cell) &&
    kindOfCell(String(cell)) !== "empty" &&
    rest.some((row) => row[i] != null) &&
    rest.every((row) => row[i] == null || !isName(row[i]));
  // A header may have years among its names. With any other value, the list is a record that has a word for a number.
  const mayName = (cell: unknown): boolean => cell === null || isName(cell) || /^(?:19|20)\d\d$/.test(String(cell));
  const sure = first.every(mayName) && first.some(showsType);
  return { has: sure || (areNames(first) && (score > 0 || first.every(mayName))), sure: sure || score > 0 };
}

/**
 * The Layout of a file's first values. Where they are lists it has headers, and one that a list gave is taken out of
 * `extents`.
 */
export function withHeaders(layout: Layout, bytes: Uint8Array, extents: Extent[], want: Want, limits: Limits): Layout {
  const sample = extents.slice(0, SAMPLED_ROWS);
  const lists = sample.filter(({ start, key }) => bytes[start] === OPEN_ARRAY && !key);
  if (2 * lists.length <= sample.length) return layout;
  const rows = lists.map((extent) => valueAt(bytes, extent)).filter((row) => Array.isArray(row));
  if (rows.every((row) => row.every(isPlainObject))) return layout;
  const { line } = sample[0];
  const isFirstSound = Array.isArray(valueAt(bytes, sample[0]));
  const header = layout.headers ? { has: false, sure: true } : findHeader(rows, want);
  if (!isFirstSound && !layout.headers && want.headerRows !== 0) {
    const message = `${layout.source}:${line}: the records are lists, and the first, which may be their header, is not a valid one. Mend it or, if there is no header, set headerRows: 0.`;
    throw new IntakeError("invalid_json", message);
  }
  const widths = rows.map(({ length }) => length).sort((a, b) => a - b);
  const width = layout.headers?.length ?? (header.has ? rows[0].length : widths[widths.length >> 1]);
  if (width > limits.columns)
    throw new IntakeError(
      "too_many_columns",
      `${layout.source}:${line}: this list ${tooManyColumns(width, limits.columns)}`,
    );
  const ragged = widths.filter((it) => it < width).length > Math.max(1, widths.length / 10) || undefined;
  if (layout.headers) return { ...layout, ragged } as ListLayout;

  if (header.has) extents.shift();
  const names = header.has
    ? rows[0].map((cell) => String(cell ?? ""))
    : Array.from({ length: width }, (_, i) => placeName(i));
  const listed: ListLayout = {
    ...layout,
    headers: uniqueHeaders(names),
    headerless: !header.has || undefined,
    headerInDoubt: (header.has && !header.sure) || undefined,
    ragged,
    findings: mergeFindings(layout.findings, { pins: { headerRows: Number(header.has) } }),
  };
  return listed;
}
