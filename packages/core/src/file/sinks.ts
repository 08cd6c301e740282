import { fileURLToPath } from "node:url";
import { csvEncoder } from "../csv/encoder.js";
import { jsonArrayEncoder, jsonlEncoder } from "../json/encoder.js";
import { pathTarget } from "../node/files/path-target.js";
import { streamTarget } from "../node/files/stream-target.js";
import { gzipped, innerExtension } from "../node/gzip.js";
import { quarantineCsvEncoder, quarantineJsonlEncoder } from "../quarantine/encoders.js";
import { IntakeError } from "../rejection/error.js";
import { type Encoder, encodedSink } from "../sink/encoded-sink.js";
import type { Sink, SinkContext } from "../sink/sink.js";
import type { Target } from "../sink/target.js";
import type { WriteOptions } from "../sink/write-options.js";
import { extensionOf } from "./extension.js";
import type { Connectors } from "./formats.js";

/** Where a file Sink can write: a path, or a Node or web stream. */
export type Output = string | URL | NodeJS.WritableStream | WritableStream | Target;

type MakeEncoder = (context: SinkContext, options: WriteOptions) => Encoder;

const delimited: MakeEncoder = (context, options) =>
  context.quarantine ? quarantineCsvEncoder(options) : csvEncoder(context, options);
const lines: MakeEncoder = (context) => (context.quarantine ? quarantineJsonlEncoder() : jsonlEncoder());

const ENCODERS = new Map<string, MakeEncoder>([
  ["jsonl", lines],
  ["ndjson", lines],
  ["json", (context) => (context.quarantine ? quarantineJsonlEncoder() : jsonArrayEncoder())],
  ["csv", delimited],
  ["tsv", (context, options) => delimited(context, { ...options, delimiter: options.delimiter ?? "\t" })],
]);

function targetOf(output: Output): Target {
  if (typeof output === "string") {
    const scheme = /^([a-z][a-z0-9+.-]+):\/\//i.exec(output)?.[1];
    if (scheme)
      throw new IntakeError("unknown_format", `Rows cannot be written to ${scheme}:// here. See docs/connectors.md.`);
    return pathTarget(output);
  }
  if (output instanceof URL) return pathTarget(fileURLToPath(output));
  return output instanceof WritableStream || "write" in output ? streamTarget(output) : output;
}

/** `toFile`, with more formats and places than core has. */
export function createFile(output: Output, options: WriteOptions = {}, connectors?: Connectors): Sink<object> {
  const location = output instanceof URL && output.protocol !== "file:" ? output.href : output;
  const place =
    typeof location === "string"
      ? connectors?.places.find((it) => (it.sink ?? it.target) && it.matches(location))
      : undefined;
  if (place?.sink) return place.sink(location as string, options);

  const plain = place?.target?.(location as string) ?? targetOf(location);
  const target = extensionOf(plain.name) === "gz" ? gzipped(plain) : plain;
  if (options.table !== undefined || options.mode !== undefined) {
    throw new IntakeError(
      "invalid_option",
      `${plain.name} is a file, and --table and --mode are for a database, such as shop.db.`,
    );
  }
  const extension = options.format ?? (innerExtension(plain.name) || "jsonl");
  const format = connectors?.formats.find((it) => it.extensions.includes(extension));
  if (format?.write) return format.write(target, options);
  const encoder = ENCODERS.get(extension);
  if (encoder) return encodedSink(target, (context) => encoder(context, options));
  const known = [
    ...ENCODERS.keys(),
    ...(connectors?.formats.filter((it) => it.write).flatMap((it) => it.extensions) ?? []),
  ].join(", ");
  throw new IntakeError(
    "unknown_format",
    `${plain.name}: "${extension}" is not a format that can be written. Use one of ${known}.`,
  );
}

/** Writes rows in the format that the extension names, or JSONL where there is none. A path shows them only once the run succeeds. */
export function toFile(output: Output, options?: WriteOptions): Sink<object> {
  return createFile(output, options);
}

/** Writes one JSON object on each line. A bigint is written as a string of digits. */
export function toJsonl(output: Output): Sink<object> {
  return createFile(output, { format: "jsonl" });
}

/** Writes CSV with a header. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function toCsv(output: Output, options?: WriteOptions): Sink<object> {
  return createFile(output, { ...options, format: "csv" });
}
