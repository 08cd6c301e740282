import { type BoundColumn, hasColumn } from "@intake/core/binding";
import { cellDecoder, Failure, isDateKind, readWithUnit, typeOf } from "@intake/core/cells";
import type { ImporterWording } from "@intake/pages/messages";
import { textOf } from "../upload/cells.js";
import { LEFT_OUT } from "../upload/changes.js";
import type { HeldFile } from "./held-file.js";
import type { Rows } from "./rows.js";
import { hasTwoMeanings } from "./spellings.js";
import type { ColumnMatch, RowError } from "./state.js";
import { workbookOf } from "./workbook.js";

/** A workbook's cell holds no more. */
const LONGEST_CELL = 32_000;
/** A spreadsheet rounds a number with more. */
const MOST_DIGITS = 15;

/**
 * Gives a column's cells as they were read, in a spelling that has one meaning in any file. The rows that showed what
 * `03/04/1990` means are not in the workbook. A cell that cannot be read stays as it is.
 */
function respeller({ field, how, options }: BoundColumn): (cell: unknown) => unknown {
  const isNumber = typeOf(field).family === "number";
  if (!isNumber && !isDateKind(field.kind) && !["string", "enum", "boolean"].includes(field.kind))
    return (cell) => cell;
  // A number that breaks its field's rule, as a fraction does in a whole number, was read all the same.
  const lenient = { ...field, scale: undefined, nullable: true, defaulted: false, caught: false };
  const decoders = [lenient, ...(isNumber ? [{ ...lenient, kind: "decimal" as const }] : [])].map((it) =>
    cellDecoder(it, how),
  );
  return (cell) => {
    const value =
      typeof cell === "string" ? decoders.map((decode) => decode(cell)).find((it) => !(it instanceof Failure)) : cell;
    if (value === undefined) return cell;
    if (value instanceof Date) return value.toISOString();
    if (!isNumber || value === null || typeof cell !== "string") return value;
    const unit = how.anyUnit ? readWithUnit(cell.trim(), how)?.unit : undefined;
    const text = [String(value).replace(".", options?.decimal ?? "."), unit].filter(Boolean).join(" ");
    return unit || text.replace(/\D/g, "").length > MOST_DIGITS ? text : Number(value);
  };
}

/** Why a row is not imported, as one text. */
export function reasonsIn(errors: readonly RowError[], columns: readonly ColumnMatch[]): string {
  const own = errors.length > 1 ? errors.filter(({ code }) => code !== LEFT_OUT.code) : errors;
  const reasons = own.map(({ field, title, fact, advice }) => {
    const label = columns.find((it) => it.field === field)?.label;
    return [label && `${label}:`, `${title}.`, fact ?? advice].filter(Boolean).join(" ");
  });
  return reasons.join(" ");
}

/** The rows that are not imported, under the file's own headers, so that the workbook can be fixed and imported in turn. */
export function leftOutWorkbook(file: HeldFile, rows: Rows, columns: readonly ColumnMatch[], wording: ImporterWording) {
  const records = rows.list({}).filter((record) => rows.verdicts.statusOf(record) !== "valid");
  // A record may have more cells than the header names, or a key that the first records lack.
  const all = new Set(file.allHeaders);
  const isOdd = (record: number): boolean => !file.head.layout.headers || rows.verdicts.isDamaged(record);
  const odd = new Map(records.filter(isOdd).map((record) => [record, file.cells(record)]));
  for (const cells of odd.values()) for (const header of cells.keys()) all.add(header);
  const free = (name: string): string => (all.has(name) ? free(`${name}*`) : name);
  const added = [wording.importer("row"), wording.importer("problems")].map(free);

  const respellers = new WeakMap<BoundColumn, (cell: unknown) => unknown>();
  function asRead(cell: unknown, column: BoundColumn | undefined): unknown {
    if (!column) return cell;
    if (!respellers.has(column)) respellers.set(column, respeller(column));
    return respellers.get(column)?.(cell);
  }
  /** A damaged record's cells may stand in the wrong columns. One with two meanings is read as the nearest column reads it. */
  function asMeant(cell: unknown, place: number, columns: BoundColumn[]): unknown {
    if (typeof cell !== "string" || !hasTwoMeanings(cell.trim())) return cell;
    const typed = columns.filter(({ field }) => ["number", "date"].includes(typeOf(field).family));
    const nearest = typed.sort((a, b) => Math.abs(a.index - place) - Math.abs(b.index - place));
    return nearest.map((column) => asRead(cell, column)).find((it) => it !== cell) ?? cell;
  }
  const fitting = (cell: unknown): unknown =>
    typeof cell === "number" || typeof cell === "boolean" ? cell : textOf(cell).slice(0, LONGEST_CELL) || null;
  function* lines() {
    for (const record of records) {
      const raw = rows.rawOf(record);
      const read = rows.verdicts.columnsOf(record);
      // A `cell` function needs its columns as they were written.
      const inputs = read.flatMap((it) => (it.options?.cell ? (it.inputs ?? it) : [])).map(({ header }) => header);
      const bound = read.filter((it) => hasColumn(it) && !inputs.includes(it.header));
      const cells = [...all].map((header, place) => {
        const cell = rows.cell(record, header) ?? odd.get(record)?.get(header);
        return raw === undefined
          ? asRead(
              cell,
              bound.find((it) => it.header === header),
            )
          : asMeant(cell, place, bound);
      });
      const reasons = `${reasonsIn(rows.errors(record, wording), columns)} ${raw ?? ""}`.trim();
      yield [...cells, file.line(record), reasons].map(fitting);
    }
  }
  return workbookOf([...all, ...added], lines());
}
