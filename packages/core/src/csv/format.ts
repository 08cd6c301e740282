import type { Format } from "../plugin/format.js";
import { quarantineCsvEncoder } from "../quarantine/encoders.js";
import { encodedSink } from "../sink/encoded-sink.js";
import { csvEncoder } from "./encoder.js";
import { readCsv } from "./read-csv.js";

function delimited(name: string, usual: string): Format {
  return {
    name,
    extensions: [name],
    canSeek: () => true,
    async *read(file, want) {
      yield* readCsv(await file.text(), file.options, file.limits, want);
    },
    write(target, given) {
      const options = { ...given, delimiter: given.delimiter ?? usual };
      return encodedSink(target, (context) =>
        context.quarantine ? quarantineCsvEncoder(options) : csvEncoder(context, options),
      );
    },
  };
}

export const csv = /* @__PURE__ */ delimited("csv", ",");
export const tsv = /* @__PURE__ */ delimited("tsv", "\t");
