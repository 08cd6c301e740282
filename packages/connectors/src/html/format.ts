import type { Format } from "@intake/core";

/** Reports that pose as workbooks are often mere fragments, so any of these first tags counts. */
export const startsAsHtml = (start: string): boolean =>
  /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?:(?!-->)[\s\S])*-->\s*)*<(?:!doctype html|html|(?:head|body|meta|style|div|h[1-6]|p|br|font|center|table)(?=[\s>/][\s\S]*<(?:tr|body|\/head|\/style)[\s>]))[\s>/]/i.test(
    start,
  );

export const html: Format = {
  name: "html",
  extensions: ["html", "htm"],
  signature: startsAsHtml,
  async *read(file, want) {
    yield* (await import("./read.js")).readHtml(file, want);
  },
};
