import { gzipped, streamTarget } from "#host";
import { formatCalled, formatNames, registerBuiltIn } from "../plugin/registry.js";
import { IntakeError } from "../rejection/error.js";
import type { Sink } from "../sink/sink.js";
import type { OutputStream, Target } from "../sink/target.js";
import type { RowSchema, WriteOptions } from "../sink/write-options.js";
import { extensionOf, innerExtension } from "./extension.js";
import { placeOf } from "./place-of.js";
import { WRITERS } from "./writers.js";

/** Where a file Sink can write: a path or URL, a Node or web stream, or a Target. */
export type Output = string | URL | OutputStream | Target;

function fileSink(plain: Target, options: WriteOptions): Sink<object> {
  if ((options.table ?? options.mode ?? options.missing ?? options.loadsTable) !== undefined) {
    const message = `${plain.name} is a file, and \`table\`, \`mode\`, \`missing\` and \`loadsTable\` are for a database, such as shop.db.`;
    throw new IntakeError("invalid_option", message);
  }
  const name = options.format ?? (innerExtension(plain.name) || "jsonl");
  const sink = formatCalled(name, "write")?.write?.(extensionOf(plain.name) === "gz" ? gzipped(plain) : plain, options);
  if (sink) return plain.remote ? { ...sink, remote: true } : sink;
  const message = `${plain.name}: "${name}" is not a format that can be written. Use one of ${formatNames("write")}.`;
  throw new IntakeError("unknown_format", message);
}

/** Writes rows to a file, URL or database, in the format that its name tells. They show only once the run succeeds. */
export function toFile<Row>(output: Output, options: WriteOptions & RowSchema<Row> = {}): Sink<NoInfer<Row> & object> {
  registerBuiltIn(WRITERS);
  if (typeof output !== "string" && !(output instanceof URL)) {
    return fileSink("getWriter" in output || "write" in output ? streamTarget(output) : output, options);
  }
  const location = String(output);
  const place = placeOf(location, (it) => it.sink ?? it.target, "Rows cannot be written to");
  return place.sink?.(location, options) ?? fileSink(place.target?.(location) as Target, options);
}

/** Writes one JSON object on each line. A bigint is written as a string of digits. */
export function toJsonl(output: Output): Sink<object> {
  return toFile(output, { format: "jsonl" });
}

/** Writes CSV with a header. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function toCsv<Row>(output: Output, options?: WriteOptions & RowSchema<Row>): Sink<NoInfer<Row> & object> {
  return toFile(output, { ...options, format: "csv" });
}
