import { expandAll } from "#host";
import { csv } from "../csv/format.js";
import { fixed } from "../fixed/format.js";
import { json, jsonl } from "../json/format.js";
import { formatCalled, formatNames, registerBuiltIn } from "../plugin/registry.js";
import { IntakeError } from "../rejection/error.js";
import { type ByteSource, byteSource, type Input } from "../source/input.js";
import type { ReadOptions } from "../source/read-options.js";
import type { Source } from "../source/source.js";
import { inspectable } from "./inspectable.js";
import { placeOf } from "./place-of.js";
import { readFile } from "./read-file.js";

function bytesOf(input: Input, name: string | undefined): ByteSource {
  if (typeof input !== "string" && !(input instanceof URL)) return byteSource(input, name);
  const location = String(input);
  const place = placeOf(location, (it) => it.bytes, "Files cannot be read from");
  return byteSource(place.bytes?.(location) as ByteSource, name);
}

function oneFile(input: Input, options: ReadOptions): Source {
  const bytes = bytesOf(input, options.name);
  return {
    paths: bytes.path === undefined ? [] : [bytes.path],
    bytes,
    open: (want) => readFile(want.through?.(bytes) ?? bytes, options, want),
  };
}

function openFiles(input: Input | readonly Input[], options: ReadOptions): Source {
  if (options.format !== undefined && !formatCalled(options.format, "read")) {
    const message = `"${options.format}" is not a format that can be read. Use one of ${formatNames("read")}.`;
    throw new IntakeError("unknown_format", message);
  }
  const files = expandAll(Array.isArray(input) ? input : [input]).map((it) => oneFile(it, options));
  if (files.length === 1) return files[0];
  return {
    files,
    paths: files.flatMap((file) => file.paths ?? []),
    async *open(want) {
      for (const file of files) yield* file.open(want);
    },
  };
}

/** Called as a Source is made, so that importing core does no work. */
export const registerReaders = (): void => registerBuiltIn([csv, json, jsonl, fixed]);

/** Reads a file or URL in the format that its content or name tells, through gzip too. A list or a glob is read file by file. */
export function fromFile(input: Input | readonly Input[], options: ReadOptions = {}): Source {
  registerReaders();
  return inspectable(openFiles(input, options));
}

/** Reads delimited text. The delimiter, quote and header line are found from the file unless they are given. */
export function fromCsv(input: Input | readonly Input[], options?: ReadOptions): Source {
  // Only this Format, and not `inspectable`, so that a bundle need have no more.
  registerBuiltIn([csv]);
  return openFiles(input, { ...options, format: "csv" });
}

/** Reads one JSON object from each line. */
export function fromJsonl(input: Input | readonly Input[], options?: ReadOptions): Source {
  return fromFile(input, { ...options, format: "jsonl" });
}

/** Reads the objects of a JSON array, as a stream. */
export function fromJson(input: Input | readonly Input[], options?: ReadOptions): Source {
  return fromFile(input, { ...options, format: "json" });
}
