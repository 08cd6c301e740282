import type { Format } from "../plugin/format.js";
import { quarantineJsonlEncoder } from "../quarantine/encoders.js";
import { type Encoder, encodedSink } from "../sink/encoded-sink.js";
import { jsonArrayEncoder, jsonlEncoder } from "./encoder.js";
import { readJson } from "./read-json.js";
import { readJsonl } from "./read-jsonl.js";

const writeWith =
  (encoder: () => Encoder): Format["write"] =>
  (target) =>
    encodedSink(target, (context) => (context.quarantine ? quarantineJsonlEncoder() : encoder()));

const startsAsJson = (start: string): boolean => /^\s*(?:\{\s*["}]|\[\s*[{\]])/.test(start);

export const json: Format = {
  name: "json",
  extensions: ["json"],
  resembles: startsAsJson,
  // JSONL is often saved as .json.
  canSeek: (layout) => layout.format === jsonl.name,
  async *read(file, want) {
    yield* readJson(await file.text(), file.limits, want);
  },
  write: /* @__PURE__ */ writeWith(jsonArrayEncoder),
};

export const jsonl: Format = {
  name: "jsonl",
  extensions: ["jsonl", "ndjson"],
  canSeek: () => true,
  async *read(file, want) {
    yield* readJsonl(await file.text(), file.limits, want);
  },
  write: /* @__PURE__ */ writeWith(jsonlEncoder),
};
