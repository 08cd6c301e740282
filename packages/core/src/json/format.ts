import type { Format, FormatInput } from "../plugin/format.js";
import { IntakeError } from "../rejection/error.js";
import { quote } from "../rejection/wording.js";
import type { Records, Want } from "../source/source.js";
import { namesPath } from "./choose-records.js";

const startsAsJson = (start: string): boolean => /^\s*(?:\{\s*["}]|\[\s*(?:[{\]"]|\[\s*["\d]))/.test(start);

/** A list of objects, an object over several lines, or one that fills its line. No header or first record looks so. */
const isJson = (start: string): boolean =>
  /^\s*(?:\[\s*\{\s*"|\{\s*\n\s*"|\{ ?"[^\t\n]*": ?[^\t\n]*\}\r?(?:\n|$))/.test(start);

/** A Table's `records` holds only for files that have a wrapper. A Source's was meant for this very file. */
async function* heldToPath({ name, options }: FormatInput, batches: AsyncIterable<Records>): AsyncIterable<Records> {
  const { records: path = "." } = options;
  for await (const records of batches) {
    if (records.layout.records === undefined && !namesPath(path, "")) {
      const message = `${name} is not one object around a list, so it has no records at ${quote(path)}. Each item of an array, and each line of JSONL, is a record: leave out \`records\`.`;
      throw new IntakeError("records_not_found", message);
    }
    yield records;
  }
}

/** The Source's own options come before the Table's. */
function wantOf({ options }: FormatInput, want: Want): Want {
  const { records = want.records, header, headerRows = want.headerRows } = options;
  return { ...want, records, headerRows: header === undefined ? headerRows : Number(header) };
}

export const json: Format = {
  name: "json",
  extensions: ["json"],
  signature: isJson,
  resembles: startsAsJson,
  // JSONL is often saved as .json.
  canSeek: (layout) => layout.format === jsonl.name,
  async *read(file, want) {
    yield* heldToPath(
      file,
      (await import("./read-json.js")).readJson(await file.text(), file.limits, wantOf(file, want)),
    );
  },
};

export const jsonl: Format = {
  name: "jsonl",
  extensions: ["jsonl", "ndjson"],
  signature: isJson,
  canSeek: () => true,
  async *read(file, want) {
    yield* heldToPath(
      file,
      (await import("./read-json.js")).readJsonl(await file.text(), file.limits, wantOf(file, want)),
    );
  },
};
