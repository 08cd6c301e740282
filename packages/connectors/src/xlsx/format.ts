import type { Format } from "@intake/core";

/** Excel's workbooks. The reader and the writer are loaded together, when either is first used. */
export const xlsx: Format = {
  name: "xlsx",
  extensions: ["xlsx", "xlsm"],
  binary: true,
  signature: (start) => start.startsWith("PK\x03\x04"),
  async *read(file, want) {
    // Only its directory tells a workbook from any other zip archive.
    yield* (await import("../zip/read.js")).readZipped(file, want);
  },
  write: (target, options) => ({
    name: target.name,
    open: async (context) => (await import("./read.js")).writeXlsx(target, options, context),
  }),
};
