import { folderSink } from "#host";
import type { Sink } from "../sink/sink.js";
import type { FolderOptions } from "../sink/write-options.js";
import { toFile } from "./sinks.js";

/** Writes one file for each value of a field. No value can lead out of the folder. Other files in it are left alone. */
export function toFolder<Key extends string>(
  folder: string,
  options: FolderOptions<Key>,
): Sink<{ [Field in Key]: unknown }> {
  return folderSink(folder, options, toFile);
}
