import type { Format } from "@intake/core";
import { readPacked } from "../registry/on-demand.js";

export const zip: Format = {
  name: "zip",
  extensions: ["zip"],
  binary: true,
  archive: true,
  // The second is an archive with nothing in it.
  signature: (start) => start.startsWith("PK\x03\x04") || start.startsWith("PK\x05\x06"),
  read: readPacked,
};
