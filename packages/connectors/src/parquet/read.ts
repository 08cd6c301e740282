import {
  type ByteSource,
  IntakeError,
  type Layout,
  listRecords,
  type ReadOptions,
  type Records,
  type Want,
} from "@intake/core";
import { uniqueHeaders } from "@intake/core/layout";
import { limitsOf, tooManyColumns } from "@intake/core/reading";
import type { DecodedArray } from "hyparquet";
import { loadDriver } from "../driver/load-driver.js";
import { damagedFile, openWhole, type WholeFile } from "../spool/open-whole.js";
import { converted, PARSERS, takeOver } from "./exact-values.js";

const BATCH_CELLS = 24_000;

async function* readGroups(name: string, whole: WholeFile, options: ReadOptions): AsyncIterable<Records> {
  const install = "hyparquet hyparquet-compressors";
  const parquet = await loadDriver<typeof import("hyparquet")>("Reading Parquet", "hyparquet", install);
  const { compressors } = await loadDriver<typeof import("hyparquet-compressors")>(
    "Reading Parquet",
    "hyparquet-compressors",
    install,
  );
  const slice = async (start: number, end = whole.size): Promise<ArrayBuffer> => (await whole.slice(start, end)).buffer;
  const file = { byteLength: whole.size, slice };
  const metadata = await parquet.parquetMetadataAsync(file);
  const tree = parquet.parquetSchema(metadata).children;
  const names = tree.map(({ element }) => element.name);
  const most = limitsOf(options).columns;
  if (names.length > most) throw new IntakeError("too_many_columns", `${name} ${tooManyColumns(names.length, most)}`);
  if (new Set(names).size < names.length) throw new Error("two columns have one name");
  const converters = tree.map(takeOver);
  const layout: Layout = { source: name, format: "parquet", headers: uniqueHeaders(names), typed: true };

  /** A row group's columns. Rows are made from them a batch at a time. */
  const columnsOf = async (rowStart: number, rowEnd: number): Promise<DecodedArray[]> => {
    const pages = new Map(names.map((column): [string, DecodedArray[]] => [column, []]));
    await parquet.parquetRead({
      ...{ file, metadata, compressors, rowStart, rowEnd, utf8: false, parsers: PARSERS },
      onChunk: ({ columnName, columnData }) => pages.get(columnName)?.push(columnData),
    });
    const columns = [...pages.values()].map(parquet.flatten);
    if (columns.some(({ length }) => length !== rowEnd - rowStart)) throw new Error("a column has lost values");
    return columns;
  };

  const batchRows = Math.ceil(BATCH_CELLS / Math.max(12, names.length));
  let line = 0;
  for (const group of metadata.row_groups) {
    const count = Number(group.num_rows);
    const columns = count > 0 ? await columnsOf(line, line + count) : [];
    for (let from = 0; from < count; from += batchRows) {
      const entries = Array.from({ length: Math.min(batchRows, count - from) }, (_, i) => ({
        line: ++line,
        cells: columns.map((values, column) => converted(values[from + i], converters[column])),
      }));
      yield listRecords(layout, entries);
    }
  }
  if (line === 0) yield listRecords(layout, []);
}

/** Reads one row group at a time. Cells are typed, as in JSON, and dates and times are ISO text. */
export async function* readParquet(bytes: ByteSource, options: ReadOptions, want: Want): AsyncIterable<Records> {
  const whole = await openWhole(bytes, { signature: "PAR1", kind: "a Parquet file" }, want.signal);
  try {
    yield* readGroups(bytes.name, whole, options);
  } catch (cause) {
    if (!/not supported|unsupported/.test(String(cause))) throw damagedFile(bytes.name, cause);
    const message = `${bytes.name} uses a part of Parquet that cannot be read (${(cause as Error).message}).`;
    throw new IntakeError("wrong_format", message, { cause });
  } finally {
    await whole.handle.close();
  }
}
