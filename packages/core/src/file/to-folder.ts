import { folderSink } from "#host";
import type { Sink } from "../sink/sink.js";
import type { FolderOptions, RowSchema } from "../sink/write-options.js";
import { toFile } from "./sinks.js";

/** Writes one file for each value of a field. No value can lead out of the folder. Other files in it are left alone. */
export function toFolder<Key extends string, Row = unknown>(
  folder: string,
  options: FolderOptions<Key> & RowSchema<Row>,
): Sink<{ [Field in Key]: unknown } & NoInfer<Row>> {
  return folderSink(folder, options, toFile);
}
