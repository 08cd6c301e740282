import type { Format } from "../plugin/format.js";
import { readCsv } from "./read-csv.js";

export const csv: Format = {
  name: "csv",
  extensions: ["csv", "tsv"],
  canSeek: () => true,
  async *read(file, want) {
    yield* readCsv(await file.text(), file.options, file.limits, want);
  },
};
