import type { Format } from "@intake/core";
import { htmlSigns } from "./signs.js";

export const html: Format = {
  ...htmlSigns,
  async *read(file, want) {
    yield* (await import("./read.js")).readHtml(file, want);
  },
};
