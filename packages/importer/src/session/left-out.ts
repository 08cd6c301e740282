import { toFile } from "@intake/connectors";
import { fromRecords, pipeline, type Table } from "@intake/core";
import { specOf } from "@intake/core/binding";
import type { Wording } from "@intake/pages/messages";
import { z } from "zod";
import { templateHeader } from "./columns.js";
import { type HeldFile, textOf } from "./held-file.js";
import type { Rows } from "./rows.js";
import type { ColumnMatch } from "./state.js";

const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/** A workbook's cell holds no more. */
const LONGEST_CELL = 32_000;

async function workbookOf(headers: readonly string[], rows: Iterable<unknown[]>): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const stream = new WritableStream<Uint8Array>({ write: (chunk) => void parts.push(new Uint8Array(chunk)) });
  const schema = z.object(Object.fromEntries(headers.map((header) => [header, z.unknown()])));
  function* records() {
    for (const cells of rows) yield Object.fromEntries(headers.map((header, i) => [header, cells[i] ?? null]));
  }
  await pipeline(fromRecords(records(), { typed: true }))
    .to(toFile(stream, { format: "xlsx", schema }))
    .run();
  return new Blob(parts, { type: XLSX });
}

/** An empty workbook with a column for each field, for a customer to fill in. */
export function templateFor(table: Table<unknown>): Promise<Blob> {
  const columns = specOf(table).columns.filter(({ options }) => options?.unitOf === undefined);
  return workbookOf([...new Set(columns.map(templateHeader))], []);
}

/** The rows that are not imported, under the file's own headers, so that the workbook can be fixed and imported in turn. */
export function rejectedWorkbook(file: HeldFile, rows: Rows, columns: readonly ColumnMatch[], wording: Wording) {
  const free = (name: string): string => (file.headers.includes(name) ? free(`${name}*`) : name);
  const added = [wording.importer("row"), wording.importer("problems")].map(free);
  const labels = new Map(columns.map(({ field, label }) => [field as string | undefined, label]));
  const fitting = (cell: unknown): unknown =>
    typeof cell === "number" || typeof cell === "boolean" ? cell : textOf(cell).slice(0, LONGEST_CELL) || null;
  function* lines() {
    for (let record = 0; record < file.length; record++) {
      if (rows.verdicts.statusOf(record) === "valid") continue;
      const reasons = rows
        .errors(record, wording)
        .map(({ field, title, fact, advice }) =>
          [labels.has(field) && `${labels.get(field)}:`, `${title}.`, fact ?? advice].filter(Boolean).join(" "),
        );
      const cells = file.headers.map((header) => rows.cell(record, header));
      yield [...cells, file.line(record), [...reasons, rows.rawOf(record) ?? ""].join(" ").trim()].map(fitting);
    }
  }
  return workbookOf([...file.headers, ...added], lines());
}
