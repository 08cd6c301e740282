import type { Format } from "@intake/core";

export const xlsx: Format = {
  name: "xlsx",
  extensions: ["xlsx", "xlsm"],
  binary: true,
  signature: (start) => start.startsWith("PK\x03\x04"),
  async *read(file, want) {
    yield* (await import("./read.js")).readXlsx(file.bytes, file.options, want);
  },
  write: (target, options) => ({
    name: target.name,
    open: async (context) => (await import("./write.js")).writeXlsx(target, options, context),
  }),
};
