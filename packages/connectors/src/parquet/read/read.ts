import {
  type FormatInput,
  IntakeError,
  type Layout,
  listRecords,
  type RecordEntry,
  type Records,
  type Want,
} from "@intake/core";
import { uniqueHeaders } from "@intake/core/layout";
import { tooManyColumns } from "@intake/core/reading";
import { damagedFile } from "../../zip/damaged-file.js";
import { CREATED_BY } from "../seal.js";
import { Assembler } from "./assemble.js";
import { readFooter } from "./footer.js";
import { loadDecoders } from "./library.js";

const BATCH_CELLS = 12_000;
const BATCH_BYTES = 4 * 1024 * 1024;

async function* readGroups(input: FormatInput, want: Want): AsyncIterable<Records> {
  const { name, limits } = input;
  const library = await loadDecoders();
  const file = await input.randomAccess();
  const metadata = await readFooter(name, file, library);
  const open = {
    name,
    file,
    library,
    pageBytes: limits.unzippedBytes,
    checksummed: metadata.created_by === CREATED_BY,
  };
  const tree = library.parquetSchema(metadata).children;
  const names = tree.map(({ element }) => element.name);
  if (names.length > limits.columns)
    throw new IntakeError("too_many_columns", `${name} ${tooManyColumns(names.length, limits.columns)}`);
  const layout: Layout = { source: name, format: "parquet", headers: uniqueHeaders(names), typed: true };
  const assembler = new Assembler(library, !!want.exactNumbers);
  const fields = tree.map((node) => assembler.field(node));
  const { leaves } = assembler;

  const groups = metadata.row_groups;
  if (groups.some(({ columns }) => columns.length !== leaves.length))
    throw new Error("a row group's columns disagree with the schema");
  for (const [i, leaf] of leaves.entries())
    await leaf.settleSpelling(
      open,
      groups.map(({ columns }) => columns[i]),
    );

  let line = 0;
  for (const { columns, num_rows, total_byte_size } of groups) {
    const rows = Number(num_rows);
    for (const [i, leaf] of leaves.entries()) leaf.startGroup(open, columns[i]);
    const fitting = (BATCH_BYTES * rows) / Math.max(1, Number(total_byte_size) || 0);
    const batchRows = Math.ceil(Math.min(BATCH_CELLS / Math.max(6, leaves.length), fitting));
    for (let from = 0; from < rows; from += batchRows) {
      const count = Math.min(batchRows, rows - from);
      for (const leaf of leaves) await leaf.claim(count);
      const entries: RecordEntry[] = [];
      while (entries.length < count) entries.push({ line: ++line, cells: fields.map((read) => read()) });
      yield listRecords(layout, entries);
    }
    for (const leaf of leaves) leaf.endGroup();
  }
  if (line === 0) yield listRecords(layout, []);
}

/** Reads one page of each column at a time. Cells are typed, as in JSON, and dates and times are ISO text. */
export async function* readParquet(input: FormatInput, want: Want): AsyncIterable<Records> {
  try {
    yield* readGroups(input, want);
  } catch (cause) {
    if (cause instanceof IntakeError || !/not supported|unsupported/.test(String(cause)))
      throw damagedFile(input.name, cause);
    const message = `${input.name} uses a part of Parquet that cannot be read (${(cause as Error).message}).`;
    throw new IntakeError("wrong_format", message, { cause });
  }
}
