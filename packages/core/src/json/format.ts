import type { Format, FormatInput } from "../plugin/format.js";
import { quarantineJsonlEncoder } from "../quarantine/encoders.js";
import { IntakeError } from "../rejection/error.js";
import { quote } from "../rejection/wording.js";
import { type Encoder, encodedSink } from "../sink/encoded-sink.js";
import type { Records } from "../source/source.js";
import { namesPath } from "./choose-records.js";
import { jsonArrayEncoder, jsonlEncoder } from "./encoder.js";
import { readJson } from "./read-json.js";
import { readJsonl } from "./read-jsonl.js";

const writeWith =
  (encoder: () => Encoder): Format["write"] =>
  (target) =>
    encodedSink(target, (context) => (context.quarantine ? quarantineJsonlEncoder() : encoder()));

const startsAsJson = (start: string): boolean => /^\s*(?:\{\s*["}]|\[\s*[{\]])/.test(start);

/** A Table's `records` holds only for files that have a wrapper. A Source's was meant for this very file. */
async function* heldToPath({ name, options }: FormatInput, batches: AsyncIterable<Records>): AsyncIterable<Records> {
  const { records: path = "." } = options;
  for await (const records of batches) {
    if (records.layout.records === undefined && !namesPath(path, "")) {
      const message = `${name} is not one object around a list, so it has no records at ${quote(path)}. Each item of an array, and each line of JSONL, is a record: leave out --records.`;
      throw new IntakeError("records_not_found", message);
    }
    yield records;
  }
}

export const json: Format = {
  name: "json",
  extensions: ["json"],
  resembles: startsAsJson,
  // JSONL is often saved as .json.
  canSeek: (layout) => layout.format === jsonl.name,
  async *read(file, want) {
    const records = file.options.records ?? want.records;
    yield* heldToPath(file, readJson(await file.text(), file.limits, { ...want, records }));
  },
  write: /* @__PURE__ */ writeWith(jsonArrayEncoder),
};

export const jsonl: Format = {
  name: "jsonl",
  extensions: ["jsonl", "ndjson"],
  canSeek: () => true,
  async *read(file, want) {
    yield* heldToPath(file, readJsonl(await file.text(), file.limits, want));
  },
  write: /* @__PURE__ */ writeWith(jsonlEncoder),
};
