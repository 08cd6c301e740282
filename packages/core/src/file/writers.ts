// Writing is registered apart from reading, so that a bundle which only reads has no encoder.
import { csvEncoder } from "../csv/encoder.js";
import { jsonArrayEncoder, jsonlEncoder } from "../json/encoder.js";
import type { Format } from "../plugin/format.js";
import { quarantineCsvEncoder, quarantineJsonlEncoder } from "../quarantine/encoders.js";
import { type Encoder, encodedSink } from "../sink/encoded-sink.js";

const delimited =
  (usual: string): Format["write"] =>
  (target, given) => {
    const options = { ...given, delimiter: given.delimiter ?? usual };
    return encodedSink(target, (context) =>
      context.quarantine ? quarantineCsvEncoder(options) : csvEncoder(context, options),
    );
  };

const asJson =
  (encoder: () => Encoder): Format["write"] =>
  (target) =>
    encodedSink(target, (context) => (context.quarantine ? quarantineJsonlEncoder() : encoder()));

export const WRITERS: readonly Format[] = [
  { name: "jsonl", extensions: ["jsonl", "ndjson"], write: /* @__PURE__ */ asJson(jsonlEncoder) },
  { name: "json", extensions: ["json"], write: /* @__PURE__ */ asJson(jsonArrayEncoder) },
  { name: "csv", extensions: ["csv"], write: /* @__PURE__ */ delimited(",") },
  { name: "tsv", extensions: ["tsv"], write: /* @__PURE__ */ delimited("\t") },
];
