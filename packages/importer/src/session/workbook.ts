import { toFile } from "@intake/connectors";
import type { XlsxOptions } from "@intake/connectors/xlsx";
import { fromRecords, pipeline } from "@intake/core";
import { z } from "zod";

const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** A workbook that is made in the page. Its text cells stay text, whatever they start with. */
export async function workbookOf(
  headers: readonly string[],
  rows: Iterable<unknown[]>,
  options?: XlsxOptions,
): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const stream = new WritableStream<Uint8Array>({ write: (chunk) => void parts.push(new Uint8Array(chunk)) });
  const schema = z.object(Object.fromEntries(headers.map((header) => [header, z.unknown()])));
  function* records() {
    for (const cells of rows) yield Object.fromEntries(headers.map((header, i) => [header, cells[i] ?? null]));
  }
  await pipeline(fromRecords(records(), { typed: true }))
    .to(toFile(stream, { ...options, format: "xlsx", schema }))
    .run();
  return new Blob(parts, { type: XLSX });
}
