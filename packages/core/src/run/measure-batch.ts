import { plainNumbers } from "#lane";
import { plainDecimal } from "../cell/decimal-text.js";
import { cellDecoder } from "../cell/decode.js";
import { Failure } from "../cell/decoding.js";
import { ExactSum } from "../cell/exact-sum.js";
import { type ColumnMeasure, choiceIn, LOG_STEPS, type Measure, NO_CELLS } from "../load/measures.js";
import type { Damage, Records } from "../source/source.js";
import type { Account, Validated } from "../stage/batch.js";
import { type BoundColumn, cellOf } from "../table/binding.js";
import { type ChangesOf, totalsOf } from "./expected-fields.js";

type Reader = (cell: unknown) => string | null | Failure;

const readers = /* @__PURE__ */ new WeakMap<BoundColumn, Reader>();

/** Reads a cell exactly, whatever rules its field has besides. It casts no vote on the column's spelling. */
function readerFor(column: BoundColumn): Reader {
  let reader = readers.get(column);
  if (reader) return reader;
  const field = { ...column.field, scale: undefined, nullable: true, defaulted: false, caught: false };
  const how = { ...column.how, votes: undefined, padded: true };
  const [own, exact] = [cellDecoder(field, how), cellDecoder({ ...field, kind: "decimal" }, how)];
  // Only a column of whole numbers can tell that 1,234 is no fraction.
  const [first, second] = field.kind === "number" ? [exact, own] : [own, exact];
  reader = (cell) => {
    const read = first(cell);
    const value = read instanceof Failure ? second(cell) : read;
    return value == null ? null : value instanceof Failure ? value : plainDecimal(String(value));
  };
  readers.set(column, reader);
  return reader;
}

/** Adds up one column of a batch, but for the lines in `footers`. */
function measureColumn(
  validated: Validated,
  place: number,
  footers: Uint8Array,
  sizes: boolean,
): ColumnMeasure | undefined {
  const { records, bindingOf } = validated;
  const head = bindingOf(0).columns[place];
  if (head.index < 0 && !head.read && records.layout.headers) return undefined;
  const measure = { header: head.header, ...NO_CELLS };
  const quickly = plainNumbers?.(records, head);
  const sum = new ExactSum();
  let [logs, nonZero] = [0, 0];
  for (let record = 0; record < records.length; record++) {
    if (footers[record]) continue;
    let value = quickly ? quickly(record) : Number.NaN;
    if (value === undefined) continue;
    if (!sum.addQuickly(value)) {
      const column = bindingOf(record).columns[place];
      const text = readerFor(column)(cellOf(records, record, column));
      if (text instanceof Failure) measure.unread++;
      if (typeof text !== "string") continue;
      sum.add(text);
      value = Number(text);
    }
    if (!sizes || value === 0 || !Number.isFinite(value)) continue;
    logs += Math.round(Math.log(Math.abs(value)) * LOG_STEPS);
    nonZero++;
  }
  return { ...measure, sum: String(sum), logs, nonZero };
}

/** A trailer need not have its figures under their columns, so all of the line's are given. */
function figuresOn({ record, footer }: Damage, records: Records, column: BoundColumn): string[] {
  const others = footer?.kind === "trailer" || footer?.figures ? Object.values(records.object(record)) : [];
  const cells = [cellOf(records, record, column), ...(footer?.figures ?? []), ...others];
  return cells.map(readerFor(column)).filter((it) => typeof it === "string");
}

const isDoubtful = ({ errors }: Damage): boolean => errors[0].code === "doubtful_line";
const closes = ({ footer }: Damage): boolean => footer?.kind === "total" || footer?.kind === "trailer";

/**
 * Counts a batch's records, and adds up what the Table's `expect` asks for. `excused` are the footers that
 * `expect.totals` shows to be no records: if it does not hold, the run fails anyway.
 */
export function measureBatch(
  { records, validated }: Account,
  file: number,
  changesOf?: ChangesOf,
): { measure: Measure; excused: Damage[] } {
  const { layout } = records;
  const footers = records.damaged.filter(({ errors, footer }) => footer || errors[0].code === "footer");
  const measure: Measure = {
    file,
    source: layout.source,
    choice: choiceIn(layout),
    records: records.length - footers.length,
    doubtful: footers.filter(isDoubtful).length,
    columns: {},
    closing: [],
  };
  if (!validated?.table.options.expect || records.replay || records.length === 0) return { measure, excused: [] };

  const { table, bindingOf } = validated;
  const { summed, counted } = totalsOf(table);
  const sized = changesOf?.(table).sized.map(([column]) => column) ?? [];
  const isFooter = new Uint8Array(records.length);
  for (const { record } of footers) isFooter[record] = 1;
  for (const column of new Set([...summed, ...sized])) {
    const measured = measureColumn(validated, table.columns.indexOf(column), isFooter, sized.includes(column));
    if (measured) measure.columns[column.field.key] = measured;
  }
  if (summed.length === 0 && !counted) return { measure, excused: [] };

  measure.floats = layout.typed || layout.sheet !== undefined;
  measure.closing = footers.filter(closes).map((damage) => {
    const { columns } = bindingOf(damage.record);
    const figures = summed.map((it) => [
      it.field.key,
      figuresOn(damage, validated.records, columns[table.columns.indexOf(it)]),
    ]);
    return { line: records.line(damage.record), count: damage.footer?.count, figures: Object.fromEntries(figures) };
  });
  // A sum says nothing of a heading or a scrap amid the records, which has no figure. A count does.
  const isAmid = ({ footer }: Damage): boolean => footer?.kind === "heading";
  const isExcused = (it: Damage): boolean => !isDoubtful(it) && (counted || !isAmid(it));
  return { measure, excused: footers.filter(isExcused) };
}
