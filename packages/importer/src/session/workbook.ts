import { type XlsxOptions, xlsx } from "@intake/connectors/xlsx";
import { fromRecords, pipeline, type Sink } from "@intake/core";
import { z } from "zod";

const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** A workbook that is made in the page. Its text cells stay text, whatever they start with. */
export async function workbookOf(
  headers: readonly string[],
  rows: Iterable<unknown[]>,
  options?: XlsxOptions,
): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const writer = {
    write: (bytes: Uint8Array) => void parts.push(new Uint8Array(bytes)),
    async commit() {},
    async abort() {},
  };
  const schema = z.object(Object.fromEntries(headers.map((header) => [header, z.unknown()])));
  function* records() {
    for (const cells of rows) yield Object.fromEntries(headers.map((header, i) => [header, cells[i] ?? null]));
  }
  await pipeline(fromRecords(records(), { typed: true }))
    .to(xlsx.write?.({ name: "The workbook", open: async () => writer }, { ...options, schema }) as Sink<object>)
    .run();
  return new Blob(parts, { type: XLSX });
}
