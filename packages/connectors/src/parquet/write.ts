import { IntakeError, type SinkContext, type Target, type WriteOptions, type Writer } from "@intake/core";
import { toJson } from "@intake/core/wording";
import { loadDriver } from "../driver/load-driver.js";
import { takeEach, typedFields, valuesOf } from "../rows/values.js";
import { parquetColumn } from "./columns.js";

/** How to write Parquet. */
export interface ParquetOptions extends Pick<WriteOptions, "schema"> {
  /** The most rows in a row group: 32,768 by default. A group also ends at about 16 MB of values. */
  rowGroupRows?: number;
}

const GROUP_BYTES = 16 * 1024 * 1024;

function sizeOf(value: unknown): number {
  if (typeof value === "string") return 8 + value.length;
  return typeof value === "object" && value !== null ? String(toJson(value)).length : 8;
}

/** Holds one row group in memory at a time. */
export async function writeParquet(
  target: Target,
  options: ParquetOptions,
  context: SinkContext,
): Promise<Writer<object>> {
  const { rowGroupRows = 32_768 } = options;
  if (!(Number.isInteger(rowGroupRows) && rowGroupRows > 0))
    throw new IntakeError("invalid_option", "rowGroupRows must be a whole number, 1 or more.");
  const columns = typedFields(target.name, context, options).map(parquetColumn);
  const keys = columns.map(({ element }) => element.name);
  const library = await loadDriver<typeof import("hyparquet-writer")>("Writing Parquet", "hyparquet-writer");
  const bytes = new library.ByteWriter();
  const schema = [{ name: "schema", num_children: columns.length }, ...columns.map(({ element }) => element)];
  const file = new library.ParquetWriter({ writer: bytes, schema });
  const writer = await target.open(context);

  let group: unknown[][] = keys.map(() => []);
  let groupBytes = 0;
  const drain = async (): Promise<void> => {
    await writer.write(bytes.getBytes());
    bytes.index = 0;
  };
  const endGroup = async (): Promise<void> => {
    const columnData = columns.map(({ element }, i) => ({
      name: element.name,
      data: group[i],
      offsetIndex: false,
      statistics: element.converted_type !== "JSON",
    }));
    await file.write({ columnData, rowGroupSize: rowGroupRows });
    [group, groupBytes] = [keys.map(() => []), 0];
    await drain();
  };

  return {
    async write(rows) {
      const encoded: unknown[][] = [];
      const refusals = takeEach(rows, (row) => {
        const values = valuesOf(row, keys);
        encoded.push(columns.map((column, i) => column.encode(values[i])));
      });
      for (const values of encoded) {
        for (let i = 0; i < values.length; i++) {
          group[i].push(values[i]);
          groupBytes += sizeOf(values[i]);
        }
        if (group[0].length === rowGroupRows || groupBytes >= GROUP_BYTES) await endGroup();
      }
      return refusals;
    },
    async prepare() {
      if (group[0].length > 0) await endGroup();
      await file.finish();
      await drain();
      await writer.prepare?.();
    },
    commit: () => writer.commit(),
    abort: () => writer.abort(),
  };
}
