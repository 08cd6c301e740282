import type { Format } from "@intake/core";

export const zip: Format = {
  name: "zip",
  extensions: ["zip"],
  binary: true,
  archive: true,
  // The second is an archive with nothing in it.
  signature: (start) => start.startsWith("PK\x03\x04") || start.startsWith("PK\x05\x06"),
  async *read(file, want) {
    yield* (await import("../registry/readers.js")).readZipped(file, want);
  },
};
