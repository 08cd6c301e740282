import type { Format } from "@intake/core";
import { narrowed, startsAsHtml } from "../html/signs.js";
import { readers } from "../registry/on-demand.js";

export const xml: Format = {
  name: "xml",
  extensions: ["xml"],
  signature: (start) => /^\s*<\?xml\s/.test(narrowed(start)) && !startsAsHtml(start),
  // A header such as `<TICKER>,<DATE>` closes no tag.
  resembles: (start) => /^\s*<[!\p{L}_][^<>]*>\s*</u.test(start) && /<\/|\/>/.test(start),
  async *read(file, want) {
    yield* (await readers()).readXml(file, want);
  },
  rawReader: async (layout) => (await readers()).rawReader(layout),
};
