import type {
  FolderOptions,
  Input,
  Output,
  ReadOptions,
  ReplayOptions,
  Sink,
  Source,
  WriteOptions,
} from "@intake/core";
import { createFolder } from "@intake/core/node";
import { createFile, openFiles, openQuarantine } from "@intake/core/reading";
import { connectors } from "./registry/connectors.js";

/** Reads a file or URL in the format that its extension names, through gzip too. A list or a glob is read file by file. */
export function fromFile(input: Input | readonly Input[], options?: ReadOptions): Source {
  return openFiles(input, options, connectors);
}

/** Writes rows to a file, URL or database, in the format that its name tells. They show only once the run succeeds. */
export function toFile(output: Output, options?: WriteOptions): Sink<object> {
  return createFile(output, options, connectors);
}

/** Writes one file for each value of a field. No value can lead out of the folder. */
export function toFolder<Key extends string>(
  folder: string,
  options: FolderOptions<Key>,
): Sink<{ [Field in Key]: unknown }> {
  return createFolder(folder, options, connectors);
}

/** Reads the records of a quarantine again, with their original source, line, dialect and spellings, and with any edits. */
export function fromQuarantine(input: Input | readonly Input[], options?: ReplayOptions): Source {
  return openQuarantine(input, options, connectors);
}
