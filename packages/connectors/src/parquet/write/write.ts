import { IntakeError, type Refusal, type SinkContext, type Target, type WriteOptions, type Writer } from "@intake/core";
import { messageOf } from "@intake/core/wording";
import { typedFields, valuesOf } from "../../rows/values.js";
import { ParquetFile } from "./parquet-file.js";

/** How to write Parquet. */
export interface ParquetOptions extends Pick<WriteOptions, "schema"> {
  /** The most rows in a row group: 32,768 by default. A group also ends at about 16 MB of values. */
  rowGroupRows?: number;
}

const GROUP_BYTES = 16 * 1024 * 1024;

/** What the groups of all of a run's files may hold together, as when `toFolder` writes hundreds. */
const RUN_BYTES = 24 * 1024 * 1024;

/** How many files each run has opened. */
const opened = /* @__PURE__ */ new WeakMap<AbortSignal, { files: number }>();

/** Holds one row group in memory at a time. */
export async function writeParquet(
  target: Target,
  options: ParquetOptions,
  context: SinkContext,
): Promise<Writer<object>> {
  const { rowGroupRows = 32_768 } = options;
  if (!(Number.isInteger(rowGroupRows) && rowGroupRows > 0))
    throw new IntakeError("invalid_option", "rowGroupRows must be a whole number, 1 or more.");
  const fields = typedFields(target.name, context, options);
  const keys = fields.map(({ key }) => key);
  const writer = await target.open(context);
  const file = new ParquetFile(fields, writer);
  const run = opened.get(context.signal) ?? { files: 0 };
  opened.set(context.signal, run);
  run.files++;

  return {
    async write(rows) {
      const groupBytes = Math.min(GROUP_BYTES, RUN_BYTES / run.files);
      const refusals: Refusal[] = [];
      for (let row = 0; row < rows.length; row++) {
        try {
          file.add(valuesOf(rows[row], keys));
        } catch (thrown) {
          refusals.push({ row, code: "unwritable_row", message: messageOf(thrown) });
        }
        if (file.rows === rowGroupRows || (file.rows > 0 && file.bytes >= groupBytes)) await file.endGroup();
      }
      return refusals;
    },
    async prepare() {
      await file.finish();
      await writer.prepare?.();
    },
    commit: () => writer.commit(),
    abort: () => writer.abort(),
  };
}
