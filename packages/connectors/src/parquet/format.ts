import type { Format } from "@intake/core";

export const parquet: Format = {
  name: "parquet",
  extensions: ["parquet"],
  binary: true,
  // A header may begin with these letters too.
  signature: (start) => start.startsWith("PAR1") && start.charCodeAt(4) < 0x20 && !/[\t\r\n]/.test(start[4]),
  async *read(file, want) {
    yield* (await import("./read/read.js")).readParquet(file, want);
  },
  write: (target, options) => ({
    name: target.name,
    open: async (context) => (await import("./write/write.js")).writeParquet(target, options, context),
  }),
};
