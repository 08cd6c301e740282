import { IntakeError, type Layout, listRecords, type RecordEntry, type Records } from "@intake/core";
import { uniqueHeaders } from "@intake/core/layout";
import { limitsOf, tooManyColumns } from "@intake/core/reading";
import { SheetEntry, type SheetRow } from "../grid/row.js";
import type { GridRequest } from "../grid/sheet-table.js";

/** A batch ends at this many cells, so that its size depends on the rows alone. */
const [HEAD_CELLS, BATCH_CELLS] = [50_000, 6000];

/**
 * A sheet as Intake wrote it: a header in row 1, and a record in each row below. Nothing is guessed, so a record that is
 * all nulls, or looks like a total or the header, comes back as it went in.
 */
export async function* ownTable(chunks: AsyncIterable<SheetRow[]>, request: GridRequest): AsyncGenerator<Records> {
  let layout: (Layout & { headers: string[] }) | undefined;
  let [entries, size]: [RecordEntry[], number] = [[], HEAD_CELLS];
  const batch = (known: Layout, listed: RecordEntry[]): Records => ({
    ...listRecords(known, listed),
    address: (record, column) => request.address(column, listed[record].line),
  });
  for await (const rows of chunks) {
    for (const { line, values } of rows) {
      if (!layout) {
        layout = {
          ...request.layout,
          verbatim: true,
          headers: uniqueHeaders(Array.from(values, (value) => String(value ?? ""))),
        };
        const [width, most] = [layout.headers.length, limitsOf(request.options).columns];
        if (width > most)
          throw new IntakeError("too_many_columns", `${layout.source}:${line} ${tooManyColumns(width, most)}`);
        continue;
      }
      if (entries.push(new SheetEntry(line, values)) * layout.headers.length < size) continue;
      yield batch(layout, entries);
      [entries, size] = [[], BATCH_CELLS];
    }
  }
  if (layout) yield batch(layout, entries);
}
